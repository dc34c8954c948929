#include "games/patience/solver/solver.h"

#include "games/patience/rules/actions.h"
#include "games/patience/solver/searches.h"
#include "games/patience/solver/shorten.h"
#include "games/patience/state/play.h"

enum {
    USUAL_BUDGET = 1000000,
    /* Shortening a line in full takes about as long as a search of this many nodes a move. */
    SHORTENING_NODES = 60,
    /* For each deal: this, and more in games whose wins take a long search. */
    PICK_BUDGET = 3000,
    PICK_PERSISTENCE = 12,
    PICK_TOTAL = 6000000,
    PICK_NODES_A_DEAL = 100,
};

RhVerdict rh_pt_search(const RhPtRules *rules, const RhPtPosition *position,
                       const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line)
{
    if (!rh_pt_is_known(rules, position))
        return RH_VERDICT_UNKNOWN;
    if (rh_pt_is_chain_game(rules, position))
        return rh_pt_search_chain(rules, position, effort, line);
    if (rh_pt_is_pairs_game(rules))
        return rh_pt_search_pairs(rules, position, effort, line);
    if (!weights)
        weights = rh_pt_weights_for(rules);
    if (rh_pt_is_column_game(rules))
        return rh_pt_search_columns(rules, position, weights, effort, line);
    return rh_pt_search_plainly(rules, position, weights, effort, line);
}

/* Plays a line by the engine's rules, and adds its actions unless `actions` is NULL. */
static gboolean is_win(const RhPtRules *rules, RhPtPosition position, const RhPtLine *line,
                       RhActions *actions)
{
    for (guint i = 0; i < line->len; i++) {
        if (rh_pt_fault(rules, &position, line->moves[i]))
            return FALSE;
        if (actions)
            rh_actions_add(actions, rh_pt_action(rules, &position, line->moves[i]));
        rh_pt_play(rules, &position, line->moves[i]);
    }
    return rh_pt_is_won(rules, &position);
}

RhVerdict rh_pt_ask(const RhPtRules *rules, const RhPtPosition *position, const RhSearch *search,
                    guint64 budget, RhPtLine *line)
{
    RhPtEffort effort = {search, budget};
    g_auto(RhPtLine) own = {0};
    RhPtLine *found = line ? line : &own;

    found->len = 0;

    const RhVerdict verdict = rh_pt_search(rules, position, NULL, &effort, found);

    if (verdict != RH_VERDICT_WINNABLE)
        return verdict;
    if (line)
        rh_pt_line_shorten(rules, position, line);
    g_return_val_if_fail(is_win(rules, *position, found, NULL), RH_VERDICT_UNKNOWN);
    return verdict;
}

RhVerdict rh_pt_solve(const RhState *state, RhSearch *search, RhActions *line)
{
    const RhPtRules *rules = rh_pt_state(state)->rules;
    RhPtPosition position = rh_pt_state(state)->position;
    RhPtEffort effort = {search, search->budget ? search->budget : USUAL_BUDGET};
    g_auto(RhPtLine) found = {0};

    if (rh_pt_state(state)->phase == RH_PT_PHASE_UNDEALT)
        return RH_VERDICT_UNKNOWN;
    rh_pt_settle(rules, &position);

    const RhVerdict verdict = rh_pt_search(rules, &position, NULL, &effort, &found);

    if (verdict != RH_VERDICT_WINNABLE)
        return verdict;
    /* A search that went straight to its win leaves little to shorten. */
    if (line && (!search->budget || effort.nodes > (guint64)SHORTENING_NODES * found.len))
        rh_pt_line_shorten(rules, &position, &found);
    else if (line)
        rh_pt_line_straighten(rules, &position, &found);

    const gboolean wins = is_win(rules, position, &found, line);

    g_return_val_if_fail(wins, RH_VERDICT_UNKNOWN);
    return verdict;
}

guint64 rh_pt_pick_seed(const RhRules *game_rules, guint64 start, RhSearch *search)
{
    const RhPtRules *rules = rh_pt_rules(game_rules);
    g_auto(RhPtLine) line = {0};
    const guint64 budget =
        PICK_BUDGET + PICK_PERSISTENCE * (guint64)rh_pt_weights_for(rules)->of[RH_PT_W_PERSISTENCE];
    guint64 spent = 0;

    for (guint64 seed = start; rules->deals == RH_PT_DEALS_WINNABLE && seed <= RH_MAX_SEED &&
                               spent < PICK_TOTAL && !rh_search_stopped(search);
         seed++) {
        RhPtEffort effort = {search, budget};
        RhPtPosition position;

        rh_pt_deal(rules, rh_chance_seeded(seed), &position);
        rh_pt_settle(rules, &position);
        if (rh_pt_search(rules, &position, NULL, &effort, &line) == RH_VERDICT_WINNABLE &&
            is_win(rules, position, &line, NULL))
            return seed;
        spent += effort.nodes + PICK_NODES_A_DEAL;
    }
    return start;
}
