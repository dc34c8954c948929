/* What SpellGrid's table explains, and what it keeps to itself until it is asked. */
#include "control/spellgrid/controller.h"
#include "draw/spellgrid/painter.h"
#include "games/spellgrid/fixture.h"

static RhResponse run(const RhSituation *situation, const char *name, int argument)
{
    const RhCommand *command = rh_sg_controller.commands;

    while (!g_str_equal(command->name, name))
        command++;
    return rh_command_run(command, situation, argument);
}

static void test_a_blocked_step(void)
{
    static const struct {
        const char *grid;
        RhSgWay way;
        const char *words;
    } cases[] = {
        {"mage wall .", RH_SG_GO_RIGHT,
         "Mage is stopped by Wall. That cost a turn, which Undo gives back."},
        {"mage wall .", RH_SG_GO_UP,
         "Mage is stopped by the edge. That cost a turn, which Undo gives back."},
        {"mage . wall", RH_SG_GO_RIGHT, ""},
        {"mage wall mage .", RH_SG_GO_RIGHT, ""},
    };
    const RhFrame frame = rh_painter_frame(&rh_sg_painter, 800, 600);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(RhSgTrial) trial = rh_sg_trial_new(cases[i].grid, "WALL IS STOP", NULL, NULL);
        const RhSituation situation = {trial.setup, trial.state, .can_act = TRUE, .frame = &frame};
        g_auto(RhResponse) response = run(&situation, "go", (int)cases[i].way);

        g_assert_cmpuint(response.actions.len, ==, 1);
        g_assert_cmpstr(response.message, ==, cases[i].words);
    }
}

static void test_a_verdict_waits_to_be_asked(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new("mage .", NULL, NULL, NULL);
    RhFrame frame = rh_painter_frame(&rh_sg_painter, 800, 600);
    RhSituation situation = {trial.setup, trial.state, {.can_ask = TRUE}, TRUE, &frame};
    g_auto(RhResponse) question = run(&situation, "check", 0);

    g_assert_cmpint(rh_sg_controller.verdict_delay(&situation), ==, -1);
    g_assert_cmpint(question.request, ==, RH_REQUEST_VERDICT);
    situation.selection = question.selection;
    g_assert_cmpint(rh_sg_controller.verdict_delay(&situation), ==, 0);

    g_auto(RhResponse) arrival = rh_controller_arrive(&rh_sg_controller, &situation);

    g_assert_cmpint(rh_sg_controller.verdict_delay(&situation), ==, -1);
    g_assert_true(rh_options_assign(&frame.preferences, "warn=on", NULL));
    g_assert_cmpint(rh_sg_controller.verdict_delay(&situation), >, 0);
}

static gboolean is_labelled(const RhScene *scene, const char *label)
{
    for (guint i = 0; i < scene->sprites->len; i++) {
        if (g_strcmp0(((const RhSprite *)scene->sprites->pdata[i])->label, label) == 0)
            return TRUE;
    }
    return FALSE;
}

static void test_tags_and_the_legend(void)
{
    const RhFrame frame = rh_painter_frame(&rh_sg_painter, 360, 400);
    g_auto(RhSgTrial) plain = rh_sg_trial_new("mage rock wall wall", NULL, NULL, NULL);
    g_auto(RhSgTrial) armed = rh_sg_trial_new("mage . .", NULL, "tadpole 2,0 enemy", NULL);
    g_autoptr(RhScene) few = rh_painter_compose(&rh_sg_painter, plain.state, &frame);
    g_autoptr(RhScene) more = rh_painter_compose(&rh_sg_painter, armed.state, &frame);

    for (int i = 0; i < plain.sg->grid.count; i++) {
        g_autofree char *id = g_strdup_printf("tag-%d", plain.sg->grid.objects[i].id);

        /* One tag serves a whole wall. */
        g_assert_cmpint(rh_scene_find(few, id) != NULL, ==, i < 3);
    }
    g_assert_true(is_labelled(few, "You steer it"));
    g_assert_false(is_labelled(few, "Health"));
    g_assert_true(is_labelled(more, "Health"));
    g_assert_true(is_labelled(more, "Enemy"));
    g_assert_true(is_labelled(more, "Tadpole (Toad) on 2,0"));
}

static void test_two_on_a_tile_have_tags_apart(void)
{
    const RhFrame frame = rh_painter_frame(&rh_sg_painter, 800, 600);
    g_auto(RhSgTrial) trial = rh_sg_trial_new("mage . door", NULL, "tadpole 2,0 enemy", NULL);
    g_autoptr(RhScene) scene = rh_painter_compose(&rh_sg_painter, trial.state, &frame);
    g_autofree char *door = g_strdup_printf("tag-%d", trial.sg->grid.objects[1].id);
    g_autofree char *minion = g_strdup_printf("tag-%d", trial.sg->grid.objects[2].id);
    const RhSprite *upper = rh_scene_find(scene, door), *lower = rh_scene_find(scene, minion);

    g_assert_nonnull(upper);
    g_assert_nonnull(lower);
    g_assert_cmpfloat(upper->box.y + upper->box.height, <, lower->box.y);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spellgrid/telling/blocked-step", test_a_blocked_step);
    g_test_add_func("/spellgrid/telling/verdict", test_a_verdict_waits_to_be_asked);
    g_test_add_func("/spellgrid/telling/tags-and-legend", test_tags_and_the_legend);
    g_test_add_func("/spellgrid/telling/shared-tile", test_two_on_a_tile_have_tags_apart);
    return g_test_run();
}
