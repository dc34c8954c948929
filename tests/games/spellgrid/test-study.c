/* The tree of causes, hints and the review. */
#include "fixture.h"

/* The titles of an action's events, each after a dot for every level of depth. */
static void assert_tree(RhSgTrial *trial, const char *action, const char *expected)
{
    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, trial->state);
    g_autoptr(GString) tree = g_string_new(NULL);

    rh_sg_trial_play(trial, action);
    for (guint i = 0; i < trial->events->len; i++) {
        RhRemark remark;

        rh_game_narrate(&rh_sg_game, state, rh_events_get(trial->events, i), 0, NULL, &remark);
        g_string_append_printf(tree, "%.*s%s\n", remark.depth, "............", remark.title);
        g_assert_true(rh_sg_game.fold(state, rh_events_get(trial->events, i)));
    }
    g_assert_cmpstr(tree->str, ==, expected);
}

static void test_push_to_death(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new("mage MOTH . IS NOT MOTH / . . . . . .", "DEATHRATTLE IS DOUBLE",
                        "spark-moth 0,1; gate-golem 1,1", NULL);

    assert_tree(&trial, "right",
                "You go right\n"
                ".Mage steps to 1,0\n"
                "..Mage pushes “MOTH” to 2,0\n"
                "...New rule: MOTH IS NOT MOTH\n"
                "....Spark Moth is doomed by its own rule\n"
                ".....Spark Moth dies\n"
                "......The Deathrattle of Spark Moth runs, 1 of 2\n"
                ".......Gate Golem takes 1 damage\n"
                "......The Deathrattle of Spark Moth runs, 2 of 2\n"
                ".......Gate Golem takes 1 damage\n"
                "........Gate Golem dies\n"
                "......Spark Moth leaves the board\n"
                "......Gate Golem leaves the board\n");
}

static void test_spawned_rule(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new(". . MAGE . / . . IS . / mage . water .", "MINION IS PUSH; WATER IS SINK",
                        "quill-moth 1,2", NULL);

    assert_tree(&trial, "right",
                "You go right\n"
                ".Mage steps to 1,2\n"
                "..Mage pushes Quill Moth to 2,2\n"
                "...Water sinks\n"
                "...Quill Moth sinks\n"
                "....Quill Moth dies\n"
                ".....The Deathrattle of Quill Moth runs\n"
                "......Quill Moth conjures the word WIN\n"
                ".......The word WIN lands on 2,2\n"
                "........Quill Moth leaves the board\n"
                "........New rule: MAGE IS WIN\n"
                ".........Mage is both YOU and WIN, and wins\n");
}

static void test_cause_in_an_earlier_turn(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    RhRemark remark = {0};

    rh_sg_trial_play(&trial, "right;right;up");

    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, trial.state);

    rh_sg_trial_play(&trial, "cast jolt 4 2");
    for (guint i = 0; !strstr(remark.title, "2 of 2"); i++) {
        g_assert_cmpuint(i, <, trial.events->len);
        rh_game_narrate(&rh_sg_game, state, rh_events_get(trial.events, i), 0, NULL, &remark);
        rh_sg_game.fold(state, rh_events_get(trial.events, i));
    }
    g_assert_cmpstr(remark.detail, ==,
                    "Because DEATHRATTLE IS DOUBLE, which was formed in turn 3.");
}

/* In random play on every level, a cause comes first and no branch skips a level. */
static void test_trees_are_sound(void)
{
    RhSearch search = {.rng = rh_rng_seeded(9)};
    g_auto(RhActions) plan = {0};
    int deepest = 0;

    for (const RhLevel *level = rh_sg_game.levels->courses->levels; level->id; level++) {
        g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, level->id);

        for (int turn = 0; turn < 60 && !trial.sg->won; turn++) {
            rh_bot_decide(&rh_sg_game, &rh_random_bot, trial.state, &search, &plan);
            g_array_set_size(trial.events, 0);
            if (plan.len > 0)
                g_assert_true(
                    rh_game_play(&rh_sg_game, trial.state, plan.items, trial.events, NULL));
            for (guint i = 1; i < trial.events->len; i++) {
                const RhSgEvent *event = rh_sg_event(rh_events_get(trial.events, i));

                g_assert_cmpuint(event->cause, <, i);
                g_assert_cmpint(event->depth, >=, 1);
                g_assert_cmpint(event->depth, <=, event[-1].depth + 1);
                deepest = MAX(deepest, event->depth);
            }
        }
    }
    g_assert_cmpint(deepest, >=, 4);
}

static RhRemark hint(const RhSgTrial *trial, int grade, RhActions *plan)
{
    RhRemark reason = {0};

    plan->len = 0;
    rh_sg_game.adviser->hint(trial->state, &(RhSearch){.grade = grade}, plan, &reason);
    return reason;
}

static void test_hints_are_graded(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    g_auto(RhActions) plan = {0};
    RhRemark reason = hint(&trial, 0, &plan);

    g_assert_cmpstr(reason.title, ==, "Aim to form DEATHRATTLE IS DOUBLE");
    g_assert_true(reason.has_more && plan.len == 0);
    reason = hint(&trial, 1, &plan);
    g_assert_cmpstr(reason.title, ==, "Go right ×2 · Go up");
    g_assert_false(reason.has_more);
    while (plan.len > 0) {
        for (guint i = 0; i < plan.len; i++)
            g_assert_true(rh_game_play(&rh_sg_game, trial.state, &plan.items[i], NULL, NULL));
        plan.len = 0;
        if (!trial.sg->won)
            hint(&trial, 1, &plan);
    }
    g_assert_true(trial.sg->won);
    g_assert_cmpint(trial.sg->grid.turn, ==, 9);
}

static void test_hint_knows_a_dead_position(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    g_auto(RhActions) plan = {0};

    rh_sg_trial_play(&trial, "cast jolt 4 2");

    const RhRemark reason = hint(&trial, 0, &plan);

    g_assert_cmpstr(reason.title, ==, "No move can help");
    g_assert_false(reason.has_more);
}

static void test_review_marks_the_losing_action(void)
{
    static const char *const line[] = {"right", "left", "cast jolt 4 2", "right", "right", "up"};
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");

    for (gsize i = 0; i < G_N_ELEMENTS(line); i++) {
        g_auto(RhJudgement) judgement = {0};
        RhAction action;

        g_assert_true(rh_game_parse_action(&rh_sg_game, trial.state, line[i], &action, NULL));
        rh_sg_evaluator.judge(trial.state, &(RhActions){&action, 1}, &(RhSearch){0}, &judgement);
        g_assert_cmpfloat(judgement.cost, ==, i == 2);
        g_assert_cmpfloat(rh_sg_evaluator.evaluate(trial.state, 0, &(RhSearch){0}, NULL), ==,
                          i <= 2);
        if (i == 2)
            g_assert_cmpstr(judgement.reason.title, ==, "You cast Jolt on Spark Moth");
        rh_sg_trial_play(&trial, line[i]);
    }
}

/* What is not proven is not blamed. */
static void test_review_needs_proof(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    g_auto(RhJudgement) judgement = {0};
    RhAction action;

    g_assert_true(rh_game_parse_action(&rh_sg_game, trial.state, "cast jolt 4 2", &action, NULL));
    rh_sg_evaluator.judge(trial.state, &(RhActions){&action, 1}, &(RhSearch){.budget = 5},
                          &judgement);
    g_assert_cmpfloat(judgement.cost, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/causes/push-to-death", test_push_to_death);
    g_test_add_func("/causes/spawned-rule", test_spawned_rule);
    g_test_add_func("/causes/earlier-turn", test_cause_in_an_earlier_turn);
    g_test_add_func("/causes/sound", test_trees_are_sound);
    g_test_add_func("/hints/graded", test_hints_are_graded);
    g_test_add_func("/hints/dead", test_hint_knows_a_dead_position);
    g_test_add_func("/review/losing-action", test_review_marks_the_losing_action);
    g_test_add_func("/review/needs-proof", test_review_needs_proof);
    return g_test_run();
}
