/* Folds the events that deal, take and play cards. */
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"
#include "games/station-master/state/fold.h"

static gboolean is_seat(const RhSmState *state, int seat)
{
    return rh_sm_within(seat, 0, state->rules->seats - 1);
}

static gboolean is_whole(const RhSmState *state)
{
    return state->viewer == RH_ALL_SEEING;
}

/* A card, or in a view one that is not known. */
static gboolean may_be_card(const RhSmState *state, int card)
{
    return rh_sm_is_card(state->rules, card) || (card == RH_UNKNOWN && !is_whole(state));
}

static void take_rng(RhSmState *state, const RhSmEvent *event)
{
    if (is_whole(state))
        state->rng = event->rng;
}

static gboolean lists_each_once(const RhSmState *state, const RhSmEvent *event)
{
    guint8 left[RH_SM_MAX_CARDS];

    memcpy(left, state->cards.shuffled, sizeof left);
    for (int i = 0; i < event->card_count; i++) {
        if (!rh_sm_is_card(state->rules, event->cards[i]) || left[event->cards[i]]-- == 0)
            return FALSE;
    }
    return TRUE;
}

static void gather_discards(RhSmState *state)
{
    RhSmCards *cards = &state->cards;

    memset(cards->shuffled, 0, sizeof cards->shuffled);
    for (int i = 0; i < cards->discard_count; i++)
        cards->shuffled[cards->discards[i]]++;
    for (int seat = 0; seat < state->rules->seats; seat++)
        memset(state->offices[seat].drawn, 0, sizeof state->offices[seat].drawn);
    cards->deck_count = cards->discard_count;
    cards->discard_count = 0;
    memset(cards->discards, 0, sizeof cards->discards);
}

static gboolean fold_shuffled(RhSmState *state, const RhSmEvent *event)
{
    RhSmCards *cards = &state->cards;

    if (state->phase == RH_SM_PHASE_DRAW && cards->deck_count == 0 && cards->discard_count > 0)
        gather_discards(state);
    else if (state->phase == RH_SM_PHASE_DRAW || cards->deck_count != state->rules->deck_size)
        return FALSE;
    if (!is_whole(state)) {
        memset(cards->deck, RH_UNKNOWN, cards->deck_count);
        return TRUE;
    }
    if (event->card_count != cards->deck_count || !lists_each_once(state, event))
        return FALSE;
    for (int i = 0; i < event->card_count; i++)
        cards->deck[event->card_count - 1 - i] = event->cards[i];
    state->rng = event->rng;
    return TRUE;
}

static gboolean draw_top(RhSmState *state, int card)
{
    RhSmCards *cards = &state->cards;

    if (cards->deck_count == 0 || !may_be_card(state, card) ||
        (is_whole(state) && rh_sm_top_card(state) != card))
        return FALSE;
    cards->deck[--cards->deck_count] = 0;
    return TRUE;
}

static gboolean draw_into_hand(RhSmState *state, int seat, int card)
{
    RhSmOffice *office = &state->offices[seat];

    if (office->hand.count == RH_SM_MAX_HAND || !draw_top(state, card))
        return FALSE;
    rh_sm_hand_add(&office->hand, card, FALSE);
    if (card != RH_UNKNOWN)
        office->drawn[card]++;
    return TRUE;
}

static gboolean fold_dealt(RhSmState *state, const RhSmEvent *event)
{
    if (!is_seat(state, event->seat) || state->offices[event->seat].hand.count > 0 ||
        event->card_count != state->rules->starting_hand)
        return FALSE;
    for (int i = 0; i < event->card_count; i++) {
        if (!draw_into_hand(state, event->seat, event->cards[i]))
            return FALSE;
    }
    return TRUE;
}

static gboolean fold_turned_up(RhSmState *state, const RhSmEvent *event)
{
    RhSmCards *cards = &state->cards;

    if (!rh_sm_within(event->place, 1, state->rules->face_up_cards) ||
        cards->face_up[event->place - 1] != RH_SM_NO_CARD ||
        (state->phase == RH_SM_PHASE_DRAW && event->place != state->turn.refill) ||
        !draw_top(state, event->card))
        return FALSE;
    cards->face_up[event->place - 1] = event->card;
    if (event->card != RH_UNKNOWN && cards->shuffled[event->card] > 0)
        cards->shuffled[event->card]--;
    state->turn.refill = 0;
    return TRUE;
}

static gboolean fold_founded(RhSmState *state, const RhSmEvent *event)
{
    if (!is_seat(state, event->seat) || !rh_sm_is_card(state->rules, event->card) ||
        !rh_sm_card_is_facility(&state->rules->cards[event->card]) ||
        (event->square != RH_SM_WEST_SITE && event->square != RH_SM_EAST_SITE) ||
        rh_sm_has(state->offices[event->seat].laid, event->square) ||
        !rh_sm_within(event->roll, 1, RH_SM_DIE))
        return FALSE;
    rh_sm_build(state->rules, &state->offices[event->seat], event->square, event->card);
    take_rng(state, event);
    return TRUE;
}

static gboolean enter_timetable(RhSmState *state, const RhSmEvent *event)
{
    const int least_roll = event->type == RH_SM_EV_TIMETABLED ? 0 : 1;

    if (!rh_sm_is_train(state->rules, event->train) || rh_sm_train_is_extra(event->train) ||
        !rh_sm_within(event->stage, 1, state->rules->stages_per_day) ||
        !rh_sm_within(event->roll, least_roll, RH_SM_DIE) || state->timetable[event->stage - 1] ||
        memchr(state->timetable, event->train, sizeof state->timetable))
        return FALSE;
    state->timetable[event->stage - 1] = event->train;
    take_rng(state, event);
    return TRUE;
}

static gboolean fold_took(RhSmState *state, const RhSmEvent *event)
{
    RhSmHand *hand = &state->offices[event->seat].hand;

    if (state->turn.takes == 0 || !rh_sm_can_take(state, event->place))
        return FALSE;
    state->turn.takes--;
    if (event->place == RH_SM_FROM_DECK)
        return draw_into_hand(state, event->seat, event->card);
    if (hand->count == RH_SM_MAX_HAND || state->cards.face_up[event->place - 1] != event->card)
        return FALSE;
    rh_sm_hand_add(hand, event->card, TRUE);
    state->cards.face_up[event->place - 1] = RH_SM_NO_CARD;
    state->turn.refill = rh_sm_can_take(state, RH_SM_FROM_DECK) ? event->place : 0;
    return TRUE;
}

static gboolean leave_hand(RhSmState *state, const RhSmEvent *event)
{
    RhSmHand *hand = &state->offices[event->seat].hand;

    return rh_sm_is_card(state->rules, event->card) &&
           (rh_sm_hand_remove(hand, event->card) || rh_sm_hand_remove(hand, RH_UNKNOWN));
}

static gboolean fold_discarded(RhSmState *state, const RhSmEvent *event)
{
    if (state->offices[event->seat].hand.count <= state->rules->hand_limit ||
        !leave_hand(state, event))
        return FALSE;
    state->cards.discards[state->cards.discard_count++] = event->card;
    return TRUE;
}

static void improve(RhSmOffice *office, int square, const RhSmCard *card)
{
    RhSmFacility *facility = &office->squares[square].facility;
    guint8 *const figures[RH_SM_FIGURES] = {
        &facility->crew, &facility->box,    &facility->pay,
        &office->moves,  &office->laborers, &office->operations,
    };

    *figures[card->figure] = MIN(*figures[card->figure] + card->add, RH_SM_MAX_FIGURE);
}

static gboolean has_site(const RhSmState *state, const RhSmEvent *event, const RhSmCard *card)
{
    if (!rh_sm_card_takes_square(card))
        return rh_sm_card_playable(state, event->seat, event->card);
    if (rh_sm_card_takes_shape(card) && !rh_sm_card_has_shape(card, event->shape))
        return FALSE;
    return rh_sm_is_square(event->square) &&
           rh_sm_has(rh_sm_card_sites(state, event->seat, event->card, event->shape),
                     event->square);
}

static gboolean take_effect(RhSmState *state, const RhSmEvent *event, const RhSmCard *card)
{
    RhSmOffice *office = &state->offices[event->seat];

    switch (event->type) {
    case RH_SM_EV_LAID:
        rh_sm_lay(office, event->square, event->shape);
        return TRUE;
    case RH_SM_EV_BUILT:
        rh_sm_build(state->rules, office, event->square, event->card);
        return TRUE;
    case RH_SM_EV_UPGRADED:
        office->tier++;
        return TRUE;
    case RH_SM_EV_IMPROVED:
        if (!rh_sm_card_takes_square(card) && event->square != RH_SM_OFFICE_SQUARE)
            return FALSE;
        improve(office, event->square, card);
        return TRUE;
    case RH_SM_EV_SCHEDULED:
        return event->train == card->train && enter_timetable(state, event);
    default:
        rh_sm_call_train(state, card->train);
        return event->train == card->train;
    }
}

static gboolean fold_played(RhSmState *state, const RhSmEvent *event)
{
    if (state->turn.plays == 0 || !leave_hand(state, event))
        return FALSE;

    const RhSmCard *card = &state->rules->cards[event->card];

    state->turn.plays--;
    state->cards.played[event->card]++;
    return event->type == rh_sm_event_of_card(card) && has_site(state, event, card) &&
           take_effect(state, event, card);
}

gboolean rh_sm_fold_cards(RhSmState *state, const RhSmEvent *event)
{
    switch (event->type) {
    case RH_SM_EV_SHUFFLED:
        return fold_shuffled(state, event);
    case RH_SM_EV_DEALT:
        return fold_dealt(state, event);
    case RH_SM_EV_TURNED_UP:
        return fold_turned_up(state, event);
    case RH_SM_EV_FOUNDED:
        return fold_founded(state, event);
    case RH_SM_EV_TIMETABLED:
        return enter_timetable(state, event);
    case RH_SM_EV_TOOK:
        return fold_took(state, event);
    case RH_SM_EV_DISCARDED:
        return fold_discarded(state, event);
    default:
        return fold_played(state, event);
    }
}
