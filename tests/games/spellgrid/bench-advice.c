/* Follows the hints through every level, and asks the review about random play on each. */
#include "fixture.h"

enum { MOST_TURNS = 200, RANDOM_TURNS = 40 };

typedef struct {
    int count;
    double sum, most;
} Times;

static void add_time(Times *times, double start)
{
    const double taken = rh_test_cpu_seconds() - start;

    times->count++;
    times->sum += taken;
    times->most = MAX(times->most, taken);
}

/* Returns the turns taken, or 0 if the hints do not win. */
static int follow_hints(const char *level, Times *times)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, level);

    while (!trial.sg->won && trial.sg->grid.turn < MOST_TURNS) {
        g_auto(RhActions) plan = {0};
        const double start = rh_test_cpu_seconds();

        rh_sg_game.adviser->hint(trial.state, &(RhSearch){.grade = 1}, &plan, &(RhRemark){0});
        add_time(times, start);
        if (plan.len == 0)
            break;
        for (guint i = 0; i < plan.len; i++)
            rh_game_play(&rh_sg_game, trial.state, &plan.items[i], NULL, NULL);
    }
    return trial.sg->won ? trial.sg->grid.turn : 0;
}

/* Adds one to `blamed` for each action that is marked. Returns the outlook at the end. */
static double review_random_play(const char *level, Times *times, int *blamed)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, level);
    g_auto(RhActions) plan = {0};
    RhSearch search = {.rng = rh_rng_seeded(1)};
    const double start = rh_test_cpu_seconds();
    double outlook = 1;

    for (int turn = 0; turn < RANDOM_TURNS && !trial.sg->won; turn++) {
        g_auto(RhJudgement) judgement = {0};

        rh_bot_decide(&rh_sg_game, &rh_random_bot, trial.state, &search, &plan);
        if (plan.len == 0)
            break;
        rh_sg_evaluator.judge(trial.state, &plan, &search, &judgement);
        *blamed += judgement.cost > 0;
        rh_game_play(&rh_sg_game, trial.state, plan.items, NULL, NULL);
        outlook = rh_sg_evaluator.evaluate(trial.state, 0, &search, NULL);
    }
    add_time(times, start);
    return outlook;
}

int main(void)
{
    Times hints = {0}, reviews = {0};
    int won = 0, at_par = 0, lost = 0, unknown = 0, blamed = 0;

    for (const RhLevel *level = rh_sg_game.levels->courses->levels; level->id; level++) {
        const int turns = follow_hints(level->id, &hints);
        const double outlook = review_random_play(level->id, &reviews, &blamed);

        won += turns > 0;
        at_par += turns == level->par;
        lost += outlook == 0;
        unknown += outlook > 0 && outlook < 1;
    }
    g_print("Hints win %d of %d levels, %d at par: mean %.0f ms, slowest %.0f ms\n", won,
            reviews.count, at_par, 1000 * hints.sum / hints.count, 1000 * hints.most);
    g_print("Of %d random games, %d are proven lost and %d unknown; %d actions are blamed\n",
            reviews.count, lost, unknown, blamed);
    g_print("A review takes %.1f s of CPU on average, and at most %.1f s\n",
            reviews.sum / reviews.count, reviews.most);
    return won != reviews.count;
}
