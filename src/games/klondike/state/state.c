#include "games/klondike/state/state.h"

G_STATIC_ASSERT(sizeof(RhKlState) == offsetof(RhKlState, unused) + sizeof((RhKlState){0}).unused);

int rh_kl_cards_up(const RhKlPosition *position)
{
    int count = 0;

    for (int suit = 0; suit < RH_KL_SUITS; suit++)
        count += position->foundations[suit];
    return count;
}

int rh_kl_cards_down(const RhKlPosition *position)
{
    int count = 0;

    for (int pile = 0; pile < RH_KL_PILES; pile++)
        count += position->piles[pile].down;
    return count;
}

RhKlPosition rh_kl_state_seen(const RhKlState *state)
{
    RhKlPosition seen = state->position;

    for (int pile = 0; pile < RH_KL_PILES; pile++)
        memset(seen.piles[pile].cards, RH_KL_UNKNOWN, seen.piles[pile].down);
    for (int i = state->talon_seen; i < seen.talon_count; i++)
        seen.talon[i] = RH_KL_UNKNOWN;
    return seen;
}

const char *rh_kl_state_audit(const RhKlState *state)
{
    const RhKlPosition *position = &state->position;
    const int first = rh_kl_first_score(state->rules);
    int points = first;

    for (int deed = 0; deed < RH_KL_DEEDS; deed++)
        points += state->points[deed];
    if (!rh_kl_position_is_valid(position))
        return "a card is lost, repeated or out of sequence";
    if (state->score < first || state->score != points)
        return "the score is not the sum of its parts";
    if (state->talon_seen < position->waste_count || state->talon_seen > position->talon_count)
        return "the cards seen do not fit the stock and the waste";
    if (state->fan > position->waste_count)
        return "more cards are fanned than the waste holds";
    if ((state->phase == RH_KL_PHASE_WON) != rh_kl_position_is_won(position))
        return "the result does not fit the foundations";
    return NULL;
}
