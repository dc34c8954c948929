#include "games/patience/bots/evaluator.h"

#include "engine/language.h"
#include "games/patience/bots/post-mortem.h"
#include "games/patience/bots/ways.h"
#include "games/patience/rules/actions.h"
#include "games/patience/rules/refusals.h"
#include "games/patience/rules/score.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/state/play.h"
#include "games/patience/state/safety.h"
#include "games/patience/wording/words.h"

enum {
    GLANCE_BUDGET = 20000,
    CLINCH_BUDGET = 1000000, /* spent only where the verdict seems to change */
    PROOF_BUDGET = 10000000,
    WORLDS = 8,
    WORLD_BUDGET = 1500,
    SAMPLES = 40,
    SAMPLE_BUDGET = 10000,
};

/* A game in which every move uses up a card is short, so each of its positions can have a full
 * search. It needs one too: a loss takes longer to prove than a glance. */
static guint64 glance_budget(const RhPtRules *rules)
{
    return rules->goal == RH_PT_GOAL_CHAIN || rules->goal == RH_PT_GOAL_PAIRS ? CLINCH_BUDGET
                                                                              : GLANCE_BUDGET;
}

/* The true deal counts as one more world, so a game that is not lost stays above 0. A world that is
 * not decided counts as half. */
static double chances(const RhPtState *state, RhVerdict truth, const RhSearch *search)
{
    static const double worth[] = {
        [RH_VERDICT_UNKNOWN] = 0.5, [RH_VERDICT_WINNABLE] = 1, [RH_VERDICT_UNWINNABLE] = 0};
    const RhPtState view = rh_pt_seen(state);
    double wins = worth[truth];

    if (truth == RH_VERDICT_UNWINNABLE || rh_pt_knows_all(state))
        return wins;
    for (int world = 0; world < WORLDS; world++)
        wins += worth[rh_pt_try_in_world(&view, world, NULL, 0, search, WORLD_BUDGET)];
    return wins / (WORLDS + 1);
}

static double evaluate(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    const RhPtState *state = rh_pt_state(view);
    g_auto(RhPtLine) line = {0};

    if (state->phase != RH_PT_PHASE_DECIDING)
        return state->phase != RH_PT_PHASE_UNDEALT && rh_pt_is_won(state->rules, &state->position);
    if (search->before != RH_VERDICT_UNKNOWN && !best)
        return chances(state, search->before, search);

    const RhVerdict verdict = rh_pt_ask(state->rules, &state->position, search,
                                        glance_budget(state->rules), best ? &line : NULL);

    if (verdict == RH_VERDICT_WINNABLE && line.len > 0)
        rh_pt_add_line(state->rules, &state->position, line.moves, 1, best);
    return chances(state, verdict, search);
}

static gboolean leaves_no_win(const RhPtState *state, RhPtMove move, const RhSearch *search)
{
    const RhPtRules *rules = state->rules;
    RhPtPosition after = state->position;

    if (search->after != RH_VERDICT_UNKNOWN)
        return search->after == RH_VERDICT_UNWINNABLE;
    if (move.verb == RH_PT_MOVE && rh_pt_role(rules, move.to) == RH_PT_FOUNDATION &&
        rh_pt_is_safe(rules, &after, move.from))
        return FALSE;
    rh_pt_play(rules, &after, move);

    RhVerdict is = rh_pt_ask(rules, &after, search, glance_budget(rules), NULL);

    if (is == RH_VERDICT_UNKNOWN && rh_pt_ask(rules, &state->position, search, glance_budget(rules),
                                              NULL) == RH_VERDICT_WINNABLE)
        is = rh_pt_ask(rules, &after, search, CLINCH_BUDGET, NULL);
    return is == RH_VERDICT_UNWINNABLE;
}

/* Whether the better way wins in so many more shuffles of the unseen cards that it is no chance:
 * by three standard errors of a sign test. */
static gboolean was_knowable(const RhPtState *view, RhPtMove played, const RhPtWay *better,
                             const RhSearch *search)
{
    int only_better = 0, only_played = 0;

    for (int world = 0; world < SAMPLES; world++) {
        const RhVerdict ours = rh_pt_try_in_world(view, world, &played, 1, search, SAMPLE_BUDGET);
        const RhVerdict theirs = ours == RH_VERDICT_UNKNOWN
                                     ? ours
                                     : rh_pt_try_in_world(view, world, better->moves, better->len,
                                                          search, SAMPLE_BUDGET);

        only_better += theirs == RH_VERDICT_WINNABLE && ours == RH_VERDICT_UNWINNABLE;
        only_played += ours == RH_VERDICT_WINNABLE && theirs == RH_VERDICT_UNWINNABLE;
    }

    const int lead = only_better - only_played;

    return lead > 0 && lead * lead >= 9 * (only_better + only_played);
}

static void judge(const RhState *view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement)
{
    const RhPtState *state = rh_pt_state(view);
    g_auto(RhPtLine) win = {0};

    if (played->len == 0 || !rh_pt_check(view, &played->items[0], NULL))
        return;

    const RhPtMove move = rh_pt_move_of(state, &played->items[0]);
    const guint64 budget = search->before == RH_VERDICT_WINNABLE ? PROOF_BUDGET : CLINCH_BUDGET;

    if (!leaves_no_win(state, move, search) ||
        rh_pt_ask(state->rules, &state->position, search, budget, &win) != RH_VERDICT_WINNABLE)
        return;

    const RhPtState seen = rh_pt_seen(state);
    const RhPtWay better = rh_pt_way_of_line(&seen, &win);

    rh_pt_add_line(state->rules, &state->position, better.moves, better.len, &judgement->better);
    judgement->cost = chances(state, RH_VERDICT_WINNABLE, search);
    judgement->hindsight = !rh_pt_knows_all(state) && !was_knowable(&seen, move, &better, search);
    judgement->reason.tone = judgement->hindsight ? RH_TONE_WARNING : RH_TONE_BAD;
    rh_pt_post_mortem(state, move, &win, judgement);
    if (judgement->hindsight)
        rh_pt_remark_add(&judgement->reason, "%s",
                         _("That depended on cards that you had not seen."));
}

static void point(const RhState *view, const RhAction *action, RhRemark *remark)
{
    const RhPtState *state = rh_pt_state(view);

    rh_pt_point_at_move(remark, state->rules, &state->position, rh_pt_move_of(state, action));
}

static gboolean goal(const RhState *view, int seat, RhGoal *goal)
{
    const RhPtState *state = rh_pt_state(view);

    if (state->phase == RH_PT_PHASE_UNDEALT)
        return FALSE;
    goal->needed = rh_pt_cards_to_play(state->rules);
    goal->reached = goal->needed - rh_pt_cards_left(state->rules, &state->position);
    return TRUE;
}

/* A lost game costs at least one world's share, so it is never less than a mistake. */
const RhEvaluator rh_pt_evaluator = {
    .version = 3,
    .label = N_("Winning chances"),
    .unit = N_("cards"),
    .chance = TRUE,
    .sees_all = TRUE,
    .inaccuracy = 0.05,
    .mistake = 0.1,
    .blunder = 0.5,
    .causes = rh_pt_causes,
    .proof_budget = PROOF_BUDGET,
    .evaluate = evaluate,
    .judge = judge,
    .point = point,
    .goal = goal,
};
