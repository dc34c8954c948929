#include "trials.h"

enum { PROOF_BUDGET = 2000000, LATEST_PLANTING = 50 };

RhVerdict rh_kl_trial_verdict(const RhKlState *state, guint64 budget)
{
    RhSearch search = {.budget = budget};

    return rh_kl_game.solver->solve(STATE(state), &search, NULL);
}

static gboolean take_hint(const RhKlState *state, RhAction *first)
{
    g_auto(RhActions) plan = {0};
    RhSearch search = {0};
    RhRemark reason = {0};
    RhKlState ahead = *state;

    rh_kl_game.solver->hint(STATE(state), &search, &plan, &reason);
    g_assert_cmpstr(reason.title, !=, "");
    rh_kl_test_assert_discreet(state, &reason);
    for (guint i = 0; i < plan.len; i++)
        rh_kl_test_act(&ahead, &plan.items[i]);
    if (plan.len > 0)
        *first = plan.items[0];
    return plan.len > 0;
}

void rh_kl_trial_follow_hints(RhKlState *state, GArray *times)
{
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    while (state->phase == RH_KL_PHASE_PLAYING) {
        /* As seen, since a pass through a new stock ends where it began, but the wiser. */
        const RhKlPosition seen = rh_kl_state_seen(state);
        double seconds = -rh_test_cpu_seconds();
        RhAction action;

        g_assert_true(g_hash_table_add(visited, g_bytes_new(&seen, sizeof seen)));

        const gboolean hinted = take_hint(state, &action);

        seconds += rh_test_cpu_seconds();
        if (times)
            g_array_append_val(times, seconds);
        if (!hinted)
            return;
        rh_kl_test_act(state, &action);
    }
}

static gboolean find_losing_action(const RhKlState *state, RhRng *rng, RhAction *action)
{
    g_auto(RhActions) legal = {0};

    rh_kl_game.legal(STATE(state), &legal);

    const guint first = rh_rng_below(rng, legal.len);

    for (guint i = 0; i < legal.len; i++) {
        RhKlState after = *state;

        *action = legal.items[(first + i) % legal.len];
        rh_kl_test_act(&after, action);
        if (rh_kl_trial_verdict(&after, PROOF_BUDGET) == RH_VERDICT_UNWINNABLE)
            return TRUE;
    }
    return FALSE;
}

void rh_kl_trial_record(const RhKlState *start, const char *bot, RhActions *line)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) plan = {0};
    RhKlState state = *start;

    while (state.phase == RH_KL_PHASE_PLAYING) {
        rh_bot_decide(&rh_kl_game, rh_bot_find(&rh_kl_game, bot, NULL), STATE(&state), &search,
                      &plan);
        if (plan.len == 0)
            return;
        rh_actions_extend(line, &plan);
        for (guint i = 0; i < plan.len; i++)
            rh_kl_test_act(&state, &plan.items[i]);
    }
}

int rh_kl_trial_plant_loss(const RhKlState *deal, RhRng *rng, RhActions *line)
{
    const guint earliest = rh_rng_below(rng, LATEST_PLANTING);
    RhKlState state = *deal;
    RhAction action;

    if (rh_kl_trial_verdict(deal, PROOF_BUDGET) != RH_VERDICT_WINNABLE)
        return -1;
    while (line->len < earliest || !find_losing_action(&state, rng, &action)) {
        if (!take_hint(&state, &action))
            return -1;
        rh_actions_add(line, action);
        rh_kl_test_act(&state, &action);
        if (state.phase != RH_KL_PHASE_PLAYING)
            return -1;
    }
    if (rh_kl_trial_verdict(&state, PROOF_BUDGET) != RH_VERDICT_WINNABLE)
        return -1;

    const int index = (int)line->len;

    rh_actions_add(line, action);
    rh_kl_test_act(&state, &action);
    rh_kl_trial_record(&state, "greedy", line);
    return index;
}

static void check_judgement(const RhKlState *state, const RhJudgement *judgement)
{
    RhKlState after = *state;

    g_assert_cmpuint(judgement->better.len, >, 0);
    g_assert_cmpstr(judgement->reason.detail, !=, "");
    rh_kl_test_assert_discreet(state, &judgement->reason);
    for (guint i = 0; i < judgement->better.len; i++)
        rh_kl_test_act(&after, &judgement->better.items[i]);
    g_assert_cmpint(rh_kl_trial_verdict(&after, PROOF_BUDGET), !=, RH_VERDICT_UNWINNABLE);
}

RhKlTrialReview rh_kl_trial_review(const RhKlState *deal, const RhActions *line)
{
    const RhEvaluator *evaluator = rh_kl_game.evaluator;
    RhKlTrialReview review = {.index = -1};
    RhKlState state = *deal;

    for (guint i = 0; i < line->len; i++) {
        const RhActions played = {&line->items[i], 1, 1};
        RhSearch search = {.rng = rh_rng_seeded(i)};
        g_auto(RhJudgement) judgement = {0};
        const double outlook = evaluator->evaluate(STATE(&state), 0, &search, NULL);

        g_assert_true(outlook >= 0 && outlook <= 1);
        evaluator->judge(STATE(&state), &played, &search, &judgement);
        if (judgement.cost >= evaluator->inaccuracy) {
            check_judgement(&state, &judgement);
            g_assert_cmpfloat(judgement.cost, ==, outlook);
            review =
                (RhKlTrialReview){review.faults + 1, (int)i, judgement.hindsight, judgement.reason};
        }
        rh_kl_test_act(&state, &line->items[i]);
    }
    return review;
}
