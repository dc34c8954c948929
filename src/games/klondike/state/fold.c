#include "games/klondike/rules/rules.h"
#include "games/klondike/state/events.h"

static gboolean award(RhKlState *state, RhKlDeed deed, int points)
{
    state->times[deed]++;
    state->points[deed] += points;
    state->score += points;
    return state->score >= rh_kl_first_score(state->rules);
}

static void count_action(RhKlState *state, gboolean progress)
{
    state->moves++;
    state->idle = progress ? 0 : state->idle + 1;
}

/* Whether a card that comes into sight is the one that lies there. A view learns which it is. */
static gboolean show(RhKlState *state, RhKlCard *on_table, int deal_index, int card)
{
    if (!state->concealed || *on_table != RH_KL_UNKNOWN)
        return *on_table == card;
    if (card < 0 || card >= RH_KL_CARDS || memchr(state->deal, card, RH_KL_CARDS))
        return FALSE;
    *on_table = state->deal[deal_index] = (RhKlCard)card;
    return TRUE;
}

static gboolean show_in_pile(RhKlState *state, int pile, int row, int card)
{
    return show(state, &state->position.piles[pile].cards[row], rh_kl_deal_index(pile, row), card);
}

static void lay_out(RhKlState *state)
{
    rh_kl_position_deal(&state->position, state->deal, state->rules->draw);
    state->position.passes = (guint8)state->rules->passes;
    state->score = rh_kl_first_score(state->rules);
}

static gboolean deal_view(RhKlState *view, const RhKlEvent *event)
{
    int hidden = 0;

    for (int i = 0; i < RH_KL_CARDS; i++)
        hidden += event->cards[i] == RH_UNKNOWN;
    memset(view->deal, RH_KL_UNKNOWN, RH_KL_CARDS);
    lay_out(view);
    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        if (!show_in_pile(view, pile, pile, event->cards[rh_kl_deal_index(pile, pile)]))
            return FALSE;
    }
    return hidden == RH_KL_CARDS - RH_KL_PILES;
}

static gboolean fold_deal(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;

    if (state->phase != RH_KL_PHASE_UNDEALT || event->count != RH_KL_CARDS)
        return FALSE;
    state->phase = RH_KL_PHASE_PLAYING;
    if (state->concealed)
        return deal_view(state, event);
    memcpy(state->deal, event->cards, RH_KL_CARDS);
    lay_out(state);
    return rh_kl_position_is_valid(position) && rh_kl_position_is_known(position);
}

static gboolean fold_draw(RhKlState *state, const RhKlEvent *event)
{
    RhKlPosition *position = &state->position;
    const int count = MIN(position->draw, position->talon_count - position->waste_count);

    if (count == 0 || event->count != count)
        return FALSE;
    for (int i = 0; i < count; i++) {
        const int index = position->waste_count + i;

        if (!show(state, &position->talon[index], rh_kl_unseen_deal_index(position, index),
                  event->cards[i]))
            return FALSE;
    }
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

    if (!rh_kl_position_allows(position, RH_KL_DRAW) ||
        position->waste_count != position->talon_count)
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

    if (turns ? !show_in_pile(state, event->from, position->piles[event->from].down, event->turned)
              : event->turned != RH_UNKNOWN)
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
    if (state->phase != RH_KL_PHASE_PLAYING || state->moves >= RH_KL_MAX_MOVES)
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
