#include "games/station-master/rules/set-up.h"

#include "games/station-master/rules/sites.h"
#include "games/station-master/state/blank.h"
#include "games/station-master/state/events.h"

void rh_sm_emit_shuffle(RhSmState *state, const gint8 *cards, int count, RhRng rng, GArray *events)
{
    RhSmEvent event = {RH_SM_EV_SHUFFLED, .card_count = count, .rng = rng};

    memcpy(event.cards, cards, count);
    rh_rng_shuffle(&event.rng, event.cards, count);
    rh_sm_emit(state, &event, events);
}

static void deal(RhSmState *state, GArray *events)
{
    const RhSmRules *rules = state->rules;

    for (int seat = 0; rules->starting_hand > 0 && seat < rules->seats; seat++) {
        RhSmEvent event = {RH_SM_EV_DEALT, .seat = seat, .card_count = rules->starting_hand};

        for (int i = 0; i < event.card_count; i++)
            event.cards[i] = state->cards.deck[state->cards.deck_count - 1 - i];
        rh_sm_emit(state, &event, events);
    }
    for (int place = 1; place <= rules->face_up_cards; place++)
        RH_SM_EMIT(state, events, RH_SM_EV_TURNED_UP, .place = place,
                   .card = rh_sm_top_card(state));
}

static RhSmEvent rolled(const RhSmState *state, RhSmEventType type)
{
    RhSmEvent event = {type, .rng = state->rng};

    event.roll = rh_sm_roll(&event.rng);
    return event;
}

/* Two faces of the die to a card. A catalogue with fewer than six is counted round again. */
static int card_for_roll(const RhSmRules *rules, RhSmCardKind kind, int roll)
{
    int to_pass = (roll - 1) / 2;

    for (int card = 0;; card = (card + 1) % rules->card_count) {
        if (rules->cards[card].kind == kind && to_pass-- == 0)
            return card;
    }
}

static void found_facility(RhSmState *state, int seat, RhSmCardKind kind, GArray *events)
{
    RhSmEvent event = rolled(state, RH_SM_EV_FOUNDED);
    const gboolean west = kind == RH_SM_CARD_SHIPPER
                              ? event.roll % 2 == 1
                              : !rh_sm_has(state->offices[seat].laid, RH_SM_WEST_SITE);

    event.seat = seat;
    event.card = card_for_roll(state->rules, kind, event.roll);
    event.square = west ? RH_SM_WEST_SITE : RH_SM_EAST_SITE;
    rh_sm_emit(state, &event, events);
}

static void enter_booking(RhSmState *state, const RhSmBooking *booking, GArray *events)
{
    RhSmEvent event = booking->stage ? (RhSmEvent){RH_SM_EV_TIMETABLED, .rng = state->rng}
                                     : rolled(state, RH_SM_EV_TIMETABLED);

    event.train = booking->train;
    event.stage = rh_sm_free_stage(state, booking->stage ? booking->stage : event.roll);
    rh_sm_emit(state, &event, events);
}

void rh_sm_set_up(RhSmState *state, RhRng rng, GArray *events)
{
    const RhSmRules *rules = state->rules;
    gint8 listed[RH_SM_MAX_DECK];

    if (rules->scenario) {
        RH_SM_EMIT(state, events, RH_SM_EV_PREPARED, .rng = rng);
        return;
    }
    rh_sm_list_deck(rules, listed);
    rh_sm_emit_shuffle(state, listed, rules->deck_size, rng, events);
    deal(state, events);
    for (int seat = 0; seat < rules->seats; seat++) {
        found_facility(state, seat, RH_SM_CARD_SHIPPER, events);
        found_facility(state, seat, RH_SM_CARD_RECEIVER, events);
    }
    for (int i = 0; i < rules->booking_count; i++)
        enter_booking(state, &rules->bookings[i], events);
    if (rules->seats > 1) {
        RhSmEvent event = rolled(state, RH_SM_EV_APPOINTED);

        event.seat = (event.roll - 1) % rules->seats;
        rh_sm_emit(state, &event, events);
    }
}
