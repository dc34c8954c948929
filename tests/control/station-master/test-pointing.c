/* Every decision of whole games can be made by pointing at the board, or by the panel's buttons. */
#include "control/explorer.h"
#include "control/station-master/controller.h"
#include "draw/station-master/overlay.h"
#include "draw/station-master/painter.h"
#include "games/station-master/game.h"
#include "support/support.h"

enum { WIDTH = 960, HEIGHT = 750 };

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

/* What the single actions on offer come to. */
static GHashTable *list_outcomes(const RhSetup *setup, const RhState *view)
{
    RhFrame frame = rh_painter_frame(&rh_sm_painter, WIDTH, HEIGHT);
    RhSituation situation = {setup, view, .can_act = TRUE, .frame = &frame};
    GHashTable *outcomes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    frame.viewer = rh_sm_state(view)->seat;

    g_auto(RhResponse) arrival = rh_controller_arrive(&rh_sm_controller, &situation);
    g_autoptr(GArray) offers = rh_test_explore(&situation, FALSE);

    for (guint i = 0; i < offers->len; i++) {
        const RhActions *actions = &g_array_index(offers, RhTestOffer, i).actions;

        if (actions->len == 1)
            g_hash_table_add(outcomes, outcome_of(rh_sm_state(view), actions->items));
    }
    rh_sm_controller.free_memo(situation.memo);
    return outcomes;
}

static guint verbs_of(const RhActions *actions)
{
    guint verbs = 0;

    for (guint i = 0; i < actions->len; i++)
        verbs |= 1U << actions->items[i].verb;
    return verbs;
}

static void check_decision(const RhSetup *setup, const RhState *state, guint *verbs)
{
    static int decisions;
    g_autoptr(RhState) whole = rh_game_view(&rh_sm_game, state, rh_sm_state(state)->seat);
    const RhSmState *view = rh_sm_state(whole);
    g_auto(RhActions) legal = {0};

    rh_sm_legal(view, &legal);
    if (legal.len == 1 || view->phase == RH_SM_PHASE_CHOOSE)
        return;
    /* A quick run takes a sample, and every decision with a new kind of action. */
    if (decisions++ % rh_test_rounds(12, 1) != 0 && !(verbs_of(&legal) & ~*verbs))
        return;

    g_autoptr(GHashTable) outcomes = list_outcomes(setup, whole);

    *verbs |= verbs_of(&legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *outcome = outcome_of(view, &legal.items[i]);
        g_autofree char *text = rh_game_format_action(&rh_sm_game, whole, &legal.items[i]);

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
            check_decision(setup, state, verbs);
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
