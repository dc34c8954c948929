/* The ten worked examples of docs/rules/spellgrid.md. */
#include "fixture.h"

#define OWL_MOTH_GOLEM "echo-owl 0,0; spark-moth 1,0; stomp-golem 2,0"

static gboolean is(const RhSgTrial *trial, gint32 id, RhSgWord property)
{
    return rh_sg_grid_is(&trial->sg->grid, rh_sg_grid_find(&trial->sg->grid, id), property);
}

static void test_pushing(void)
{
    g_auto(RhSgTrial) rocks = rh_sg_trial_new("mage rock rock .", "ROCK IS PUSH", NULL, NULL);
    g_auto(RhSgTrial) words = rh_sg_trial_new("mage MAGE . IS WIN", NULL, NULL, NULL);

    rh_sg_trial_play(&rocks, "right");
    rh_sg_assert_board(&rocks, ". mage rock rock");
    rh_sg_trial_play(&rocks, "right");
    rh_sg_assert_board(&rocks, ". mage rock rock");
    g_assert_cmpint(rocks.sg->grid.turn, ==, 2);
    g_assert_false(words.sg->won);
    rh_sg_trial_play(&words, "right");
    g_assert_true(words.sg->won);
}

static void test_parsing(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new(
        "ROCK AND WALL IS PUSH AND HOT / NOT ROCK IS NOT PUSH rock wall", NULL, NULL, NULL);
    const gint32 text = 1, rock = 13, wall = 14;

    g_assert_true(is(&trial, rock, RH_SG_PUSH) && is(&trial, rock, RH_SG_HOT));
    g_assert_true(is(&trial, wall, RH_SG_HOT) && !is(&trial, wall, RH_SG_PUSH));
    g_assert_true(is(&trial, text, RH_SG_PUSH));
}

static void test_move(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new("robot . wall", "ROBOT IS MOVE; WALL IS STOP", NULL, NULL);

    rh_sg_trial_play(&trial, "wait");
    rh_sg_assert_board(&trial, ". robot wall");
    rh_sg_trial_play(&trial, "wait");
    rh_sg_assert_board(&trial, "robot:left . wall");
    rh_sg_trial_play(&trial, "wait");
    rh_sg_assert_board(&trial, ". robot wall");
}

static void test_locks(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new(
        "mage key door", "KEY IS PUSH AND OPEN; DOOR IS STOP AND SHUT; DOOR HAS FLAG; FLAG IS WIN",
        NULL, NULL);

    rh_sg_trial_play(&trial, "right");
    rh_sg_assert_board(&trial, ". mage flag");
    rh_sg_assert_ids(&trial, "1 4");
    g_assert_false(trial.sg->won);
    rh_sg_trial_play(&trial, "right");
    g_assert_true(trial.sg->won);
}

static void test_conversion(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new("mage lava+flag rock wall skull",
                        "LAVA IS HOT; MAGE IS MELT; FLAG IS WIN; ROCK IS WALL; "
                        "WALL IS ROCK; SKULL IS SKULL AND FLAG",
                        NULL, NULL);

    rh_sg_trial_play(&trial, "right");
    rh_sg_assert_board(&trial, ". lava+flag wall rock skull");
    rh_sg_assert_ids(&trial, "2 3 4 5 6");
    g_assert_false(trial.sg->won);
}

static void test_order_of_play(void)
{
    g_auto(RhSgTrial) healed = rh_sg_trial_new(". . .", "MOTH IS NOT MOTH",
                                               "spark-moth 0,0; tadpole 1,0; balm-moth 2,0", NULL);
    g_auto(RhSgTrial) too_soon = rh_sg_trial_new(
        ". . .", "MOTH IS NOT MOTH", "balm-moth 2,0; tadpole 1,0; spark-moth 0,0", NULL);

    rh_sg_trial_play(&healed, "wait");
    rh_sg_assert_minions(&healed, "tadpole 1/1");
    rh_sg_trial_play(&too_soon, "wait");
    rh_sg_assert_minions(&too_soon, "");
}

static void test_end_of_phase(void)
{
    g_auto(RhSgTrial) usual = rh_sg_trial_new(". . .", NULL, OWL_MOTH_GOLEM, "'hand':['hailfall']");
    g_auto(RhSgTrial) reversed =
        rh_sg_trial_new(". . .", NULL, OWL_MOTH_GOLEM, "'hand':['hailfall']");
    RhSgField *field = &((RhSgState *)reversed.state)->field;

    field->end_of_phase[0] = RH_SG_AURA_UPDATE;
    field->end_of_phase[1] = RH_SG_DEATH_CREATION;
    rh_sg_trial_play(&usual, "cast hailfall");
    rh_sg_assert_minions(&usual, "stomp-golem 2/1");
    rh_sg_trial_play(&reversed, "cast hailfall");
    rh_sg_assert_minions(&reversed, "");
}

static void test_stacking(void)
{
    static const char enemy[] = "echo-owl 0,0; spark-moth 1,0 enemy; stomp-golem 2,0";
    static const struct {
        const char *rules;
        const char *cards;
        int health;
    } cases[] = {
        {NULL, OWL_MOTH_GOLEM, 1},
        {"DEATHRATTLE IS DOUBLE", OWL_MOTH_GOLEM, 1},
        {"DEATHRATTLE IS NOT DOUBLE", OWL_MOTH_GOLEM, 2},
        {"DEATHRATTLE IS NOT DEATHRATTLE", OWL_MOTH_GOLEM, 3},
        {NULL, enemy, 2},
        {"DEATHRATTLE IS DOUBLE", enemy, 1},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(RhSgTrial) trial =
            rh_sg_trial_new(". . .", cases[i].rules, cases[i].cards, "'hand':['jolt']");

        rh_sg_trial_play(&trial, "cast jolt 1 0");
        g_assert_cmpint(rh_sg_field_find(&trial.sg->field, 3)->health, ==, cases[i].health);
    }
}

static void test_spawned_text(void)
{
    static const char grid[] = ". . MAGE . / . . IS . / mage . water .";
    g_auto(RhSgTrial) once =
        rh_sg_trial_new(grid, "MINION IS PUSH; WATER IS SINK", "quill-moth 1,2", NULL);
    g_auto(RhSgTrial) twice = rh_sg_trial_new(
        grid, "MINION IS PUSH; WATER IS SINK; DEATHRATTLE IS DOUBLE", "quill-moth 1,2", NULL);

    rh_sg_trial_play(&once, "right");
    rh_sg_assert_board(&once, ". . MAGE . / . . IS . / . mage WIN .");
    rh_sg_assert_ids(&once, "1 2 3 6");
    g_assert_true(once.sg->won);
    rh_sg_trial_play(&twice, "right");
    rh_sg_assert_board(&twice, ". . MAGE . / . . IS . / . mage WIN WIN");
    g_assert_cmpint(rh_sg_grid_find(&twice.sg->grid, 7)->x, ==, 3);
}

static void test_loop_guard(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new(". .", NULL, "thorn-toad 0,0", "'hand':['ash-moth','brood-toad']");

    rh_sg_assert_refused(&trial, "cast ash-moth 1 0", "ENDLESS_LOOP");
    rh_sg_trial_play(&trial, "cast brood-toad 1 0");
    rh_sg_assert_minions(&trial, "thorn-toad 0/3");
    g_assert_cmpint(trial.sg->grid.next_id, ==, 4);
    g_assert_cmpint(trial.sg->field.deaths, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/examples/1-pushing", test_pushing);
    g_test_add_func("/examples/2-parsing", test_parsing);
    g_test_add_func("/examples/3-move", test_move);
    g_test_add_func("/examples/4-locks-and-has", test_locks);
    g_test_add_func("/examples/5-conversion-and-hazards", test_conversion);
    g_test_add_func("/examples/6-order-of-play", test_order_of_play);
    g_test_add_func("/examples/7-end-of-phase", test_end_of_phase);
    g_test_add_func("/examples/8-stacking-and-caps", test_stacking);
    g_test_add_func("/examples/9-spawned-text", test_spawned_text);
    g_test_add_func("/examples/10-loop-guard", test_loop_guard);
    return g_test_run();
}
