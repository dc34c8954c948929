#include "fixture.h"

#include "games/klondike/bots/ways.h"
#include "games/klondike/rules/assist.h"

static void assert_actions(RhActions *actions, const char *expected)
{
    g_autofree char *text = rh_kl_test_format(actions);

    g_assert_cmpstr(text, ==, expected);
    actions->len = 0;
}

/* The pile, from 1; 8 for the foundation; 0 for no move. */
static int clicked(const RhKlState *state, const char *card)
{
    const RhKlState view = rh_kl_test_view(state);
    RhKlMove move;

    return rh_kl_click_move(&view, rh_kl_card_parse(card), &move) ? move.to + 1 : 0;
}

static void test_click(void)
{
    RhKlState state =
        rh_kl_test_state(1, "QH | JD / KC | TS / JS | QD | KS | | KD QC / KH", "QS /");

    g_assert_cmpint(clicked(&state, "QH"), ==, 8);
    g_assert_cmpint(clicked(&state, "KC"), ==, 6);
    g_assert_cmpint(clicked(&state, "QS"), ==, 7);
    g_assert_cmpint(clicked(&state, "KS"), ==, 0); /* at the bottom already */
    g_assert_cmpint(clicked(&state, "TS"), ==, 0); /* face down */
    g_assert_cmpint(clicked(&state, "QD"), ==, 5);
    rh_kl_test_play(&state, "move QD 5");
    g_assert_cmpint(clicked(&state, "QD"), ==, 2);
    g_assert_cmpint(clicked(&state, "JC"), ==, 5); /* the Q♥ could go up */
}

static void test_safe_moves(void)
{
    RhKlState state =
        rh_kl_test_state(1, "KS QH JC | 9D / TC | KH QC | KD QS JD | KC QD JS TD", "JH TH 9H / TS");
    g_auto(RhActions) actions = {0};

    rh_kl_safe_moves(&state, &actions);
    assert_actions(&actions, "move 9H F; move TC F");
}

static void test_unsafe_cards_stay(void)
{
    /* The J♣ may be needed for the 10♦, and that for a black nine that comes back down. */
    RhKlState state = rh_kl_test_state(1, "JC", "/ 9D TD JD QD KD QC KC");
    g_auto(RhActions) actions = {0};

    rh_kl_safe_moves(&state, &actions);
    assert_actions(&actions, "");

    /* In draw three, taking a card from the waste shifts the rest. */
    state = rh_kl_test_state(3, "", "QC / KC KD");
    rh_kl_safe_moves(&state, &actions);
    assert_actions(&actions, "");
}

static void test_automatic_moves_never_reverse(void)
{
    RhKlState state = rh_kl_test_state(1, "KS | KH", "/ KC KD");
    g_auto(RhActions) actions = {0};

    rh_kl_test_play(&state, "move QH 1");
    rh_kl_automatic_moves(&state, &actions);
    assert_actions(&actions, "");
    rh_kl_test_play(&state, "draw");
    rh_kl_automatic_moves(&state, &actions);
    assert_actions(&actions, "move KC F");
    rh_kl_safe_moves(&state, &actions);
    assert_actions(&actions, "move QH F; move KC F; move KH F; move KS F");
}

static RhKlFinish finish_of(const RhKlState *state, RhActions *actions)
{
    const RhKlState view = rh_kl_test_view(state);

    return rh_kl_auto_complete(&view, actions);
}

static void test_auto_complete(void)
{
    RhKlState state = rh_kl_test_state(1, "KS QH | KH QS", "");
    g_auto(RhActions) actions = {0};

    g_assert_cmpint(finish_of(&state, &actions), ==, RH_KL_FINISH_FREE);
    assert_actions(&actions, "move QH F; move QS F; move KS F; move KH F");

    state = rh_kl_test_state(1, "KS | KH / QS", "");
    g_assert_cmpint(finish_of(&state, NULL), ==, RH_KL_FINISH_NONE);

    state = rh_kl_test_state(1, "KS", "JS QS /");
    state.score = state.points[RH_KL_DEED_SEND_UP] = 300;
    g_assert_cmpint(finish_of(&state, &actions), ==, RH_KL_FINISH_COSTLY);
    assert_actions(&actions, "draw; draw; move JS F; draw; move QS F; move KS F");

    /* In draw three the J♠ never comes to the top. */
    state = rh_kl_test_state(3, "KS", "JS QS /");
    g_assert_cmpint(finish_of(&state, &actions), ==, RH_KL_FINISH_NONE);
    assert_actions(&actions, "");
}

static void test_auto_complete_wins_whenever_offered(void)
{
    RhSearch search = {0};
    g_auto(RhActions) actions = {0};
    int offered = 0;

    for (int seed = 0; seed < 300; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);
        int moves = -1;

        while (finish_of(&state, NULL) == RH_KL_FINISH_NONE && state.moves > moves) {
            moves = state.moves;
            rh_kl_test_let_play(&state, "greedy", 1, &search);
        }
        if (state.moves == moves)
            continue;
        offered++;
        for (actions.len = 0; finish_of(&state, &actions) != RH_KL_FINISH_NONE; actions.len = 0) {
            for (guint i = 0; i < actions.len; i++)
                rh_kl_test_act(&state, &actions.items[i]);
        }
        g_assert_cmpint(state.phase, ==, RH_KL_PHASE_WON);
    }
    g_assert_cmpint(offered, >, 30);
}

static void test_draws_to_reach(void)
{
    for (int variant = 0; variant < 2 * 12 * 12; variant++) {
        const RhKlPosition start = {.draw = variant % 2 ? 3 : 1,
                                    .talon_count = variant / 24 + 1,
                                    .waste_count = MIN(variant / 2 % 12, variant / 24 + 1)};

        for (int index = 0; index < start.talon_count; index++) {
            RhKlPosition position = start;
            int draws = 0;

            for (; position.waste_count != index + 1 && draws < 50; draws++)
                rh_kl_position_play(&position, RH_KL_DRAW);
            g_assert_cmpint(rh_kl_draws_to_reach(&start, index), ==, draws < 50 ? draws : -1);
        }
    }
}

/* A long random walk, which knows nothing of ways, must agree. */
static gboolean stumbles_on_progress(const RhKlState *start, RhSearch *search)
{
    RhKlState state = *start;
    g_auto(RhActions) legal = {0};

    for (int i = 0; i < 3000; i++, legal.len = 0) {
        rh_kl_game.legal(STATE(&state), &legal);
        rh_kl_test_act(&state, &legal.items[rh_rng_below(&search->rng, legal.len)]);
        if (state.idle == 0)
            return TRUE;
    }
    return FALSE;
}

static void test_progress(void)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_autoptr(GArray) ways = rh_kl_ways_new();
    int stuck = 0;
    int hidden_ways = 0;

    for (int seed = 0; seed < 150; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);

        g_assert_true(rh_kl_can_progress(&state));
        rh_kl_test_let_play(&state, "greedy", 1000, &search);
        if (state.phase != RH_KL_PHASE_PLAYING)
            continue;

        const RhKlState view = rh_kl_test_view(&state);

        if (!rh_kl_can_progress(&view)) {
            g_assert_false(stumbles_on_progress(&state, &search));
            stuck++;
            continue;
        }
        rh_kl_ways_find(&view.position, view.most_up, ways);
        g_assert_cmpuint(ways->len, >, 0);

        const RhKlWay *way = &g_array_index(ways, RhKlWay, 0);

        for (guint i = 0; i < way->count; i++) {
            const RhAction action = rh_kl_action(way->moves[i]);

            rh_kl_test_act(&state, &action);
        }
        g_assert_cmpint(state.idle, ==, 0);
        hidden_ways++;
    }
    g_assert_cmpint(stuck, >, 20);
    g_assert_cmpint(hidden_ways, >, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/assist/click", test_click);
    g_test_add_func("/assist/safe-moves", test_safe_moves);
    g_test_add_func("/assist/unsafe-cards-stay", test_unsafe_cards_stay);
    g_test_add_func("/assist/automatic-moves-never-reverse", test_automatic_moves_never_reverse);
    g_test_add_func("/assist/auto-complete", test_auto_complete);
    g_test_add_func("/assist/auto-complete-wins", test_auto_complete_wins_whenever_offered);
    g_test_add_func("/assist/draws-to-reach", test_draws_to_reach);
    g_test_add_func("/assist/progress", test_progress);
    return g_test_run();
}
