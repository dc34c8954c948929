/* The blank table, and the events that lay it out. */
#include "games/station-master/private.h"
#include "games/station-master/state/edit.h"

static void blank_office(const RhSmRules *rules, RhSmOffice *office)
{
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        if (rules->layout[square])
            rh_sm_lay(office, square, rules->layout[square]);
    }
    office->outbound = rules->tiers[0].box;
    office->moves = rules->moves;
    office->laborers = rules->laborers;
    office->operations = rules->operations;
}

/* Lists the deck in catalogue order, copies together. */
static void list_deck(const RhSmRules *rules, gint8 *cards)
{
    for (int card = 0; card < rules->card_count; card++) {
        memset(cards, card, rules->cards[card].copies);
        cards += rules->cards[card].copies;
    }
}

void rh_sm_blank(const RhSmRules *rules, RhSmState *state)
{
    gint8 listed[RH_SM_MAX_DECK] = {0};

    state->rules = rules;
    state->seat = RH_NO_SEAT;
    state->viewer = RH_ALL_SEEING;
    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        state->yard[type] = rules->yard_per_seat[type] * rules->seats;
    for (int seat = 0; seat < rules->seats; seat++)
        blank_office(rules, &state->offices[seat]);
    list_deck(rules, listed);
    for (int i = rules->deck_size - 1; i >= 0; i--) {
        state->cards.deck[state->cards.deck_count++] = listed[i];
        state->cards.shuffled[listed[i]]++;
    }
    memset(state->cards.face_up, RH_SM_NO_CARD, sizeof state->cards.face_up);
}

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
    list_deck(rules, listed);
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
