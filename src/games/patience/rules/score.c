#include "games/patience/rules/score.h"

#include "engine/language.h"

typedef struct {
    int cards;
    int costs;
    int bonus;
} Score;

static int peaks_cleared(const RhPtState *state)
{
    int count = 0;

    RH_PT_EACH (pile, state->rules, RH_PT_PILE)
        count += state->rules->has_shape && state->rules->shape_row[pile] == 0 &&
                 rh_pt_size(&state->position, pile) == 0;
    return count;
}

static Score score_of(const RhPtState *state)
{
    const RhPtRules *rules = state->rules;
    const gint32 *tallies = state->tallies;
    const gboolean won = state->phase == RH_PT_PHASE_WON;

    if (state->phase == RH_PT_PHASE_UNDEALT)
        return (Score){0};

    const int home = rh_pt_cards_home(rules, &state->position);

    switch (rules->scoring) {
    case RH_PT_SCORING_CARDS:
        return (Score){rules->goal == RH_PT_GOAL_CHAIN ? tallies[RH_PT_TALLY_PLAYED] : home};
    case RH_PT_SCORING_CASINO:
        return (Score){RH_PT_CASINO_CARD * home, -RH_PT_CASINO_STAKE * rules->decks};
    case RH_PT_SCORING_SPIDER:
        return (Score){RH_PT_SPIDER_RUN * (home / rules->ranks), -tallies[RH_PT_TALLY_MOVES],
                       RH_PT_SPIDER_START};
    case RH_PT_SCORING_STREAKS:
        return (Score){tallies[RH_PT_TALLY_STREAK_POINTS],
                       -RH_PT_STREAK_DRAW * tallies[RH_PT_TALLY_DRAWS],
                       RH_PT_STREAK_PEAK * (peaks_cleared(state) + won)};
    case RH_PT_SCORING_GOLF:
        return (Score){tallies[RH_PT_TALLY_PLAYED], 0,
                       won ? rh_pt_total(rules, &state->position, RH_PT_STOCK) : 0};
    default:
        return (Score){0};
    }
}

int rh_pt_score(const RhPtState *view)
{
    const Score score = score_of(view);

    return score.cards + score.costs + score.bonus;
}

int rh_pt_cards_to_play(const RhPtRules *rules)
{
    int count = 0;

    if (rules->win != RH_PT_WIN_PILES)
        return rules->card_count -
               (rules->goal == RH_PT_GOAL_BEATEN ? rules->card_count / rules->ranks : 0);
    RH_PT_EACH (pile, rules, RH_PT_PILE)
        count += rules->dealt[pile];
    return count;
}

int rh_pt_cards_left(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->win == RH_PT_WIN_PILES)
        return rh_pt_total(rules, position, RH_PT_PILE);
    return rh_pt_cards_to_play(rules) - rh_pt_cards_home(rules, position);
}

void rh_pt_outcome(const RhState *view, RhOutcome *outcome)
{
    const RhPtState *state = rh_pt_state(view);

    outcome->over = state->phase == RH_PT_PHASE_WON || state->phase == RH_PT_PHASE_STUCK;
    outcome->seats = 1;
    outcome->scores[0] = rh_pt_score(state);
    outcome->winners = state->phase == RH_PT_PHASE_WON;
}

void rh_pt_count(const RhState *view, int seat, RhCounters *counters)
{
    const RhPtState *state = rh_pt_state(view);
    const RhPtRules *rules = state->rules;
    const gint32 *tallies = state->tallies;
    const Score score = score_of(state);

    rh_counters_add(counters, RH_COUNTERS_SCORE, "card_points", N_("Points for cards"),
                    score.cards);
    if (rules->scoring != RH_PT_SCORING_CARDS && rules->scoring != RH_PT_SCORING_NONE) {
        rh_counters_add(counters, RH_COUNTERS_SCORE, "costs", N_("Costs"), score.costs);
        rh_counters_add(counters, RH_COUNTERS_SCORE, "bonus_points", N_("Bonus"), score.bonus);
    }
    rh_counters_add(counters, "play", "moves", N_("Moves played"), tallies[RH_PT_TALLY_MOVES]);
    if (rules->draw_to != RH_PT_DRAW_NEVER)
        rh_counters_add(counters, "play", "draws", N_("Draws"), tallies[RH_PT_TALLY_DRAWS]);
    if (rules->most_redeals != 0)
        rh_counters_add(counters, "play", "redeals", N_("Redeals"), tallies[RH_PT_TALLY_REDEALS]);
    if (rules->goal == RH_PT_GOAL_CHAIN)
        rh_counters_add(counters, "play", "best_streak", N_("Longest streak"),
                        tallies[RH_PT_TALLY_BEST_STREAK]);
    rh_counters_add(counters, "cards", "cards_left", N_("Cards left"),
                    rh_pt_cards_left(rules, &state->position));
}
