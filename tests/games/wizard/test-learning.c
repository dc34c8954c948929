/* What helps a newcomer: the lesson, the short game and the hint for a bid. */
#include "fixture.h"
#include "games/wizard/bots/greedy.h"
#include "games/wizard/bots/planner.h"

static void let_greedy_act(RhState *state)
{
    g_auto(RhActions) plan = {0};

    rh_bot_decide(&rh_wz_game, &rh_wz_greedy_bot, state, &(RhSearch){0}, &plan);
    g_assert_true(rh_game_play(&rh_wz_game, state, plan.items, NULL, NULL));
}

/* The one legal action that the coach points at. */
static RhAction follow_coach(const RhWzState *view)
{
    g_auto(RhActions) legal = {0};
    RhRemark coach = {0};

    g_assert_true(rh_wz_game.wording->coach(STATE(view), &coach));
    rh_wz_legal(STATE(view), &legal);
    for (guint i = 0; i < legal.len; i++) {
        RhRemark each = {0};

        rh_wz_point_at_action(view, &legal.items[i], &each);
        if (g_str_equal(each.pieces, coach.pieces))
            return legal.items[i];
    }
    g_error("The coach points at nothing to play: %s", coach.detail);
}

static void test_the_coach_wins_the_lesson(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 0, "level=first-tricks");
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);

    for (int seat; (seat = rh_wz_to_act(state)) != RH_NO_SEAT;) {
        const RhWzState view = rh_wz_test_view(rh_wz_state(state), 0);

        if (seat == 0) {
            const RhAction action = follow_coach(&view);

            g_assert_true(rh_game_play(&rh_wz_game, state, &action, NULL, NULL));
        } else {
            let_greedy_act(state);
        }
    }
    g_assert_cmpint(rh_wz_state(state)->totals[0], ==, 90);
    g_assert_cmpuint(rh_game_outcome(&rh_wz_game, state).winners, ==, 1);
}

/* However the lesson is played, what the coach points at is allowed. */
static void test_the_coach_keeps_up(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 0, "level=first-tricks");
    RhSearch search = {.rng = rh_rng_seeded(1)};

    for (int game = 0; game < 200; game++) {
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);

        while (rh_wz_to_act(state) != RH_NO_SEAT) {
            const RhWzState view = rh_wz_test_view(rh_wz_state(state), 0);
            RhRemark coach = {0};

            rh_wz_game.wording->coach(STATE(&view), &coach);
            g_assert_cmpstr(coach.detail, !=, "");
            if (coach.pieces[0])
                follow_coach(&view);
            rh_wz_test_step((RhWzState *)state, &search);
        }
    }
}

static void test_the_lesson_refuses_other_tables(void)
{
    static const char *const settings[][2] = {{"level=nothing", "seats=3"},
                                              {"level=first-tricks", "seats=4"},
                                              {"level=first-tricks", "bids=secret"}};

    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        RhOptions options = rh_options_default(rh_wz_game.options);
        g_autoptr(GError) error = NULL;

        g_assert_true(rh_options_assign(&options, settings[i][0], NULL));
        g_assert_true(rh_options_assign(&options, settings[i][1], NULL));
        g_assert_null(rh_setup_new(&rh_wz_game, 0, &options, NULL, &error));
        g_assert_error(error, RH_ERROR, RH_ERROR_USAGE);
    }
}

static void test_a_short_game(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "seats=3 length=short");
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autofree char *words = rh_options_describe(&setup->options);

    while (rh_wz_to_act(state) != RH_NO_SEAT)
        let_greedy_act(state);
    g_assert_cmpint(rh_wz_state(state)->scored, ==, 5);
    g_assert_true(rh_game_outcome(&rh_wz_game, state).over);
    g_assert_cmpstr(words, ==, "3 players · Short game");
}

/* Leading a middling trump loses both tricks more often than not, and leading the low card takes
 * one. The rule of thumb leads the other card for each of those bids. */
static void test_a_bid_is_weighed_as_it_is_best_played(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, NULL);
    const RhWzState state = rh_wz_test_state(setup, "3C", "9C 2S | 6D KH | 7C J | 5C TS");
    const RhWzState view = rh_wz_test_view(&state, 0);
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};
    g_autoptr(GRegex) chances = g_regex_new("0.→.[56]\\d%, 1.→.[56]\\d%, 2.→.1?\\d%", 0, 0, NULL);

    rh_wz_game.adviser->hint(STATE(&view), &(RhSearch){.rng = rh_rng_seeded(1)}, &plan, &reason);
    g_assert_cmpstr(reason.title, ==, "Bid 1");
    g_assert_true(g_regex_match(chances, reason.detail, 0, NULL));
}

/* With two cards, any one way of playing makes exactly one of the three bids. */
static void test_the_chances_leave_nothing_out(void)
{
    RhRng rng = rh_rng_seeded(1);

    for (int seed = 0; seed < rh_test_rounds(40, 2000); seed++) {
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, (guint64)seed, NULL);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        const RhWzState *game = rh_wz_state(state);
        RhWzProspect bids[3];

        while (game->round.number < 2 || game->phase != RH_WZ_PHASE_BID)
            let_greedy_act(state);

        const RhWzState view = rh_wz_test_view(game, rh_wz_to_act(state));

        for (int bid = 0; bid < 3; bid++)
            bids[bid].action = rh_wz_action(RH_WZ_DO_BID, bid);
        rh_wz_weigh(&view, bids, 3, 200, &rng);
        /* Not quite 1, as a way is chosen for its points. */
        g_assert_cmpfloat(bids[0].made + bids[1].made + bids[2].made, >, 0.95);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wizard/lesson/the-coach-wins", test_the_coach_wins_the_lesson);
    g_test_add_func("/wizard/lesson/the-coach-keeps-up", test_the_coach_keeps_up);
    g_test_add_func("/wizard/lesson/other-tables", test_the_lesson_refuses_other_tables);
    g_test_add_func("/wizard/short-game", test_a_short_game);
    g_test_add_func("/wizard/hint/best-played", test_a_bid_is_weighed_as_it_is_best_played);
    g_test_add_func("/wizard/hint/chances", test_the_chances_leave_nothing_out);
    return g_test_run();
}
