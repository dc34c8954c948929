/* Every decision of whole games can be made by pointing at the board, or by the panel's buttons. */
#include "app/games/station-master/prompt.h"
#include "draw/station-master/painter.h"
#include "games/station-master/game.h"
#include "support/support.h"

/* A card, its site, and its shape. */
enum { MOST_PRESSES = 3, WIDTH = 960, HEIGHT = 750 };

static RhScene *compose(const RhSmControls *controls)
{
    RhFrame frame = rh_painter_frame(&rh_sm_painter, WIDTH, HEIGHT);

    frame.viewer = controls->view.seat;
    frame.overlay = &controls->overlay;
    return rh_painter_compose(&rh_sm_painter, (const RhState *)&controls->view, &frame);
}

/* Two Moves by different routes may come to the same thing, so results are compared, as text. */
static char *outcome_of(const RhSmState *view, const RhAction *action)
{
    const RhSmTrain *train = NULL;
    RhSmState state;

    if (action->verb != RH_SM_DO_MOVE)
        return g_strdup_printf("%d", rh_sm_pack(*action));
    rh_sm_copy(&state, view);
    rh_sm_apply(&state, action, NULL);
    train = rh_sm_train(&state, action->arg[0]);

    GString *text = g_string_new(NULL);

    g_string_printf(text, "train %d on %d, %d west:", train->id, train->square, train->cars_west);
    for (int i = 0; i < train->car_count; i++)
        g_string_append_printf(text, " %d", train->cars[i]);
    return g_string_free(text, FALSE);
}

static void note(const RhSmControls *controls, const RhSmResponse *response, GHashTable *outcomes)
{
    if (response->actions.len == 0)
        return;
    g_assert_true(rh_sm_check(&controls->view, response->actions.items, NULL));
    if (response->actions.len == 1)
        g_hash_table_add(outcomes, outcome_of(&controls->view, response->actions.items));
}

static gboolean holds_the_same(const RhSmOverlay *a, const RhSmOverlay *b)
{
    return a->train == b->train && a->slot == b->slot && a->menu == b->menu;
}

/* Presses all that is on offer, and goes on from each press that picks something more. */
static void press_everything(RhSmControls *controls, int presses, GHashTable *outcomes)
{
    g_autoptr(RhScene) scene = compose(controls);
    const RhSmOverlay before = controls->overlay;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        const gboolean picks =
            sprite->kind == RH_SM_TARGET_HAND || sprite->kind == RH_SM_TARGET_TRAIN;
        g_auto(RhSmResponse) response = {0};

        if (!(sprite->flags & RH_SPRITE_OFFERED))
            continue;
        g_assert_nonnull(sprite->label);
        rh_sm_controls_press(controls, sprite, &response);
        note(controls, &response, outcomes);
        if (holds_the_same(&before, &controls->overlay))
            continue;
        if (presses > 1 && (!picks || presses == MOST_PRESSES))
            press_everything(controls, presses - 1, outcomes);
        rh_sm_controls_consider(controls, RH_SM_NONE);
        if (before.train != RH_SM_NO_TRAIN)
            rh_sm_controls_pick_train(controls, before.train);
        if (before.slot != RH_SM_NONE)
            rh_sm_controls_pick_card(controls, before.slot);
        controls->overlay.menu = before.menu;
    }
}

static void press_buttons(const RhSmControls *controls, GHashTable *outcomes)
{
    const RhSmPrompt prompt = rh_sm_prompt(controls);
    const RhSmCommand commands[] = {prompt.main.command, prompt.other.command};

    g_assert_cmpstr(prompt.instruction.text, !=, "");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_auto(RhSmResponse) response = {0};

        rh_sm_command(controls, commands[i], &response);
        note(controls, &response, outcomes);
    }
}

static void check_decision(const RhState *state, guint *verbs)
{
    g_autoptr(RhState) whole = rh_game_view(&rh_sm_game, state, rh_sm_state(state)->seat);
    const RhSmState *view = rh_sm_state(whole);
    g_autoptr(RhSmControls) controls = rh_sm_controls_new();
    g_autoptr(GHashTable) outcomes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(RhActions) legal = {0};

    rh_sm_legal(view, &legal);
    if (legal.len == 1 || view->phase == RH_SM_PHASE_CHOOSE)
        return;
    rh_sm_controls_set_view(controls, view);
    press_buttons(controls, outcomes);
    press_everything(controls, MOST_PRESSES, outcomes);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *outcome = outcome_of(view, &legal.items[i]);
        g_autofree char *text = rh_game_format_action(&rh_sm_game, whole, &legal.items[i]);

        *verbs |= 1U << legal.items[i].verb;
        if (!g_hash_table_contains(outcomes, outcome))
            g_test_fail_printf("Nothing plays “%s” at time %d", text, view->time);
    }
}

static void check_game(const char *settings, guint64 seed, const char *bot_name, guint *verbs)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, seed, settings);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhBot *bot = rh_bot_find(&rh_sm_game, bot_name, NULL);
    RhSearch search = {.rng = rh_rng_seeded(seed)};
    g_auto(RhActions) plan = {0};

    while (rh_sm_state(state)->seat != RH_NO_SEAT && !g_test_failed()) {
        rh_bot_decide(&rh_sm_game, bot, state, &search, &plan);
        g_assert_cmpuint(plan.len, >, 0);
        for (guint i = 0; i < plan.len; i++) {
            check_decision(state, verbs);
            g_assert_true(rh_game_play(&rh_sm_game, state, &plan.items[i], NULL, NULL));
        }
    }
}

static void test_every_action(void)
{
    static const RhSmVerb expected[] = {
        RH_SM_DO_MOVE,  RH_SM_DO_DROP,    RH_SM_DO_HOLD,  RH_SM_DO_TAKE,    RH_SM_DO_PLAY,
        RH_SM_DO_STOCK, RH_SM_DO_CLEAR,   RH_SM_DO_PLACE, RH_SM_DO_DISCARD, RH_SM_DO_WORK,
        RH_SM_DO_BOARD, RH_SM_DO_DETRAIN, RH_SM_DO_PASS,  RH_SM_DO_END,
    };
    guint verbs = 0;

    check_game("days=3", 1, "greedy", &verbs);
    check_game("days=1 seats=3", 2, "greedy", &verbs);
    check_game("days=2", 3, "random", &verbs);
    for (gsize i = 0; i < G_N_ELEMENTS(expected) && !g_test_failed(); i++)
        g_assert_true(verbs & 1U << expected[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pointing/every-action", test_every_action);
    return g_test_run();
}
