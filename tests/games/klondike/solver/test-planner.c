#include "../fixture.h"
#include "games/klondike/bots/planner.h"

enum { QUICK_BUDGET = 2000 };

static void decide(const RhKlState *state, guint64 seed, RhActions *plan)
{
    RhSearch search = {.rng = rh_rng_seeded(seed), .budget = QUICK_BUDGET};

    rh_bot_decide(&rh_kl_game, &rh_kl_planner_bot, (const RhState *)state, &search, plan);
}

static char *plan_text(const RhKlState *state)
{
    g_auto(RhActions) plan = {0};

    decide(state, 1, &plan);
    return rh_kl_test_format(&plan);
}

static int cards_unseen(const RhKlState *state)
{
    return rh_kl_cards_down(&state->position) + state->position.talon_count - state->talon_seen;
}

/* Each plan is legal, makes progress, and shows nothing new before its last action. */
static void play_checked(RhKlState *state, guint64 seed)
{
    g_auto(RhActions) plan = {0};

    while (state->phase == RH_KL_PHASE_PLAYING) {
        const int unseen = cards_unseen(state);
        const int up = rh_kl_cards_up(&state->position);

        g_assert_false(rh_kl_game.stalled(STATE(state)));
        decide(state, seed, &plan);
        if (plan.len == 0)
            return;
        for (guint i = 0; i < plan.len; i++) {
            g_assert_cmpint(cards_unseen(state), ==, unseen);
            rh_kl_test_act(state, &plan.items[i]);
        }
        g_assert_true(cards_unseen(state) < unseen || rh_kl_cards_up(&state->position) > up);
    }
}

static void test_beats_greedy(gconstpointer draw)
{
    int wins = 0;
    int greedy_wins = 0;

    for (guint64 seed = 0; seed < 40; seed++) {
        RhKlState state = rh_kl_test_deal(GPOINTER_TO_INT(draw), seed);
        RhKlState greedy = state;

        play_checked(&state, seed);
        rh_kl_test_let_play(&greedy, "greedy", G_MAXINT, &(RhSearch){0});
        wins += state.phase == RH_KL_PHASE_WON;
        greedy_wins += greedy.phase == RH_KL_PHASE_WON;
    }
    g_test_message("%d wins against %d", wins, greedy_wins);
    g_assert_cmpint(wins, >, greedy_wins + 4);
}

static void test_takes_over_any_game(void)
{
    int wins = 0;

    for (guint64 seed = 0; seed < 40; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);
        RhSearch search = {.rng = rh_rng_seeded(seed)};

        rh_kl_test_let_play(&state, "random", 3 * (int)seed, &search);
        play_checked(&state, seed);
        wins += state.phase == RH_KL_PHASE_WON;
    }
    g_assert_cmpint(wins, >, 0);
}

/* Even when it is handed the whole state instead of a view. */
static void test_ignores_hidden_cards(void)
{
    for (guint64 seed = 0; seed < 20; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);
        RhSearch search = {.rng = rh_rng_seeded(seed), .budget = QUICK_BUDGET};
        g_auto(RhActions) plan = {0};

        rh_kl_test_let_play(&state, "planner", 2 * (int)seed, &search);

        RhKlState other = rh_kl_test_view(&state);
        g_autofree char *expected = plan_text(&state);

        rh_kl_game.sample(STATE(&other), &search.rng);
        search.rng = rh_rng_seeded(1);
        rh_kl_planner_bot.plan(STATE(&other), &search, &plan);

        g_autofree char *actual = rh_kl_test_format(&plan);

        g_assert_cmpstr(actual, ==, expected);
    }
}

/* The jack of spades covers its own ten, and both red queens are up. */
static void test_brings_cards_down(void)
{
    RhKlState state = rh_kl_test_state(3, "KS | | QS TS / JS", "/");

    play_checked(&state, 0);
    g_assert_cmpint(state.phase, ==, RH_KL_PHASE_WON);
}

/* Cards can be drawn and played, but the nine covers its own eight and both red tens. */
static void test_gives_up(void)
{
    const RhKlState state =
        rh_kl_test_state(3, "| | | 8S TD TH / 9S", "TS JS QS KS JD QD KD JH QH KH /");
    g_autofree char *text = plan_text(&state);

    g_assert_cmpstr(text, ==, "");
}

static gboolean stop_at_once(void *data)
{
    ++*(int *)data;
    return TRUE;
}

static void test_stops(void)
{
    int polls = 0;

    for (guint64 seed = 0; seed < 10; seed++) {
        RhKlState state = rh_kl_test_deal(3, seed);
        RhSearch search = {.budget = G_MAXUINT64, .stop = stop_at_once, .stop_data = &polls};

        rh_kl_test_let_play(&state, "planner", 30, &search);
    }
    g_assert_cmpint(polls, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/planner/beats-greedy/draw1", GINT_TO_POINTER(1), test_beats_greedy);
    g_test_add_data_func("/planner/beats-greedy/draw3", GINT_TO_POINTER(3), test_beats_greedy);
    g_test_add_func("/planner/takes-over", test_takes_over_any_game);
    g_test_add_func("/planner/hidden-cards", test_ignores_hidden_cards);
    g_test_add_func("/planner/brings-cards-down", test_brings_cards_down);
    g_test_add_func("/planner/gives-up", test_gives_up);
    g_test_add_func("/planner/stops", test_stops);
    return g_test_run();
}
