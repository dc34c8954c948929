#include "games/klondike/rules/rules.h"
#include "games/klondike/state/events.h"

/* Far more than a log can hold, and few enough that no sum of points overflows. */
enum { MAX_MOVES = 5000000 };

static gboolean award(RhKlState *state, RhKlDeed deed, int points)
{
    state->times[deed]++;
    state->points[deed] += points;
    state->score += points;
    return state->score >= 0;
}

static void count_action(RhKlState *state, gboolean progress)
{
    state->moves++;
    state->idle = progress ? 0 : state->idle + 1;
}

static gboolean fold_deal(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;

    if (state->phase != RH_KL_PHASE_UNDEALT || event->count != RH_KL_CARDS)
        return FALSE;
    memcpy(state->deal, event->cards, RH_KL_CARDS);
    rh_kl_position_deal(position, state->deal, state->rules->draw);
    state->phase = RH_KL_PHASE_PLAYING;
    return rh_kl_position_is_valid(position) && rh_kl_position_is_known(position);
}

static gboolean fold_draw(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;
    const int count = MIN(position->draw, position->talon_count - position->waste_count);

    if (count == 0 || event->count != count ||
        memcmp(event->cards, position->talon + position->waste_count, event->count) != 0)
        return FALSE;
    rh_kl_position_play(position, RH_KL_DRAW);
    count_action(state, position->waste_count > state->talon_seen);
    state->talon_seen = MAX(state->talon_seen, position->waste_count);
    state->fan = event->count;
    state->draws++;
    return TRUE;
}

static gboolean fold_redeal(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;

    if (position->talon_count == 0 || position->waste_count != position->talon_count)
        return FALSE;
    rh_kl_position_play(position, RH_KL_DRAW);
    count_action(state, FALSE);
    state->fan = 0;
    return award(state, RH_KL_DEED_REDEAL, event->points);
}

static gboolean award_move(RhKlState *state, const RhKlEvent *event)
{
    const RhKlDeed deed = rh_kl_move_deed(event->from, event->to);

    if (deed == RH_KL_DEEDS ? event->points != 0 : !award(state, deed, event->points))
        return FALSE;
    if (event->turned == RH_UNKNOWN)
        return event->turn_points == 0;
    return award(state, RH_KL_DEED_TURN_UP, event->turn_points);
}

static gboolean fold_move(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;
    const RhKlMove move = {(RhKlCard)event->card, (guint8)event->to};

    if (move.to > RH_KL_FOUNDATION || !rh_kl_position_allows(position, move) ||
        rh_kl_position_find(position, move.card).place != event->from)
        return FALSE;

    const gboolean turns = rh_kl_position_play(position, move);
    const int up = rh_kl_cards_up(position);

    if (event->turned != (turns ? rh_kl_pile_top(&position->piles[event->from]) : RH_UNKNOWN))
        return FALSE;
    if (event->from == RH_KL_WASTE) {
        state->talon_seen--;
        state->fan -= state->fan > 0;
    }
    if (event->from == RH_KL_FOUNDATION)
        state->taken_back |= rh_kl_card_bit(move.card);
    if (event->to == RH_KL_FOUNDATION)
        state->taken_back &= ~rh_kl_card_bit(move.card);
    count_action(state, turns || event->from == RH_KL_WASTE || up > state->most_up);
    state->most_up = MAX(state->most_up, up);
    return award_move(state, event);
}

static gboolean fold_cleared(RhKlState *state, const RhKlEvent *event)
{
    /* The first pile is dealt no face-down card. */
    if (event->from < 1 || event->from >= RH_KL_PILES ||
        state->position.piles[event->from].down > 0 || state->cleared >> event->from & 1)
        return FALSE;
    state->cleared |= 1 << event->from;
    return TRUE;
}

static gboolean fold_ending(RhKlState *state, RhKlPhase ending)
{
    state->phase = ending;
    return rh_kl_position_phase(&state->position) == ending;
}

gboolean rh_kl_fold(RhKlState *state, const RhKlEvent *event)
{
    if (event->type == RH_KL_EVENT_DEAL)
        return fold_deal(state, event);
    if (state->phase != RH_KL_PHASE_PLAYING || state->moves >= MAX_MOVES)
        return FALSE;
    switch (event->type) {
    case RH_KL_EVENT_DRAW:
        return fold_draw(state, event);
    case RH_KL_EVENT_REDEAL:
        return fold_redeal(state, event);
    case RH_KL_EVENT_MOVE:
        return !rh_kl_position_is_won(&state->position) && fold_move(state, event);
    case RH_KL_EVENT_CLEARED:
        return fold_cleared(state, event);
    case RH_KL_EVENT_WON:
        return fold_ending(state, RH_KL_PHASE_WON);
    case RH_KL_EVENT_STUCK:
        return fold_ending(state, RH_KL_PHASE_STUCK);
    default:
        return FALSE;
    }
}
