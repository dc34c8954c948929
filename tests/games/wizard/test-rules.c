/* The numbered examples are those of docs/rules/wizard.md. */
#include "fixture.h"

#define THREE_EACH "W W W | 2C 3C 4C | 2D 3D 4D | 2S 3S 4S"

static RhSetup *set_up(const char *settings)
{
    return rh_test_setup(&rh_wz_game, 7, settings);
}

/* `expected` is the arguments of the legal actions, with which `check` must agree. */
static void assert_legal(const RhWzState *state, RhWzVerb verb, const char *expected)
{
    g_auto(RhActions) actions = {0};
    g_autoptr(GString) listed = g_string_new(NULL);
    guint accepted = 0;

    rh_wz_legal(STATE(state), &actions);
    for (guint i = 0; i < actions.len; i++) {
        g_autofree char *text = rh_game_format_action(&rh_wz_game, STATE(state), &actions.items[i]);

        g_assert_cmpint(actions.items[i].verb, ==, verb);
        g_assert_null(rh_test_refusal(&rh_wz_game, STATE(state), text));
        g_string_append_printf(listed, "%s%s", i ? " " : "", strchr(text, ' ') + 1);
    }
    g_assert_cmpstr(listed->str, ==, expected);
    for (int value = -1; value <= RH_WZ_KINDS; value++) {
        const RhAction action = rh_wz_action(verb, value);

        accepted += rh_wz_check(STATE(state), &action, NULL);
    }
    g_assert_cmpuint(accepted, ==, actions.len);
}

static void assert_refused(RhWzState *state, const char *text, const char *code)
{
    const RhWzState before = *state;
    RhAction action;
    RhRefusal why;

    g_assert_false(rh_game_parse_action(&rh_wz_game, STATE(state), text, &action, &why) &&
                   rh_game_play(&rh_wz_game, STATE(state), &action, NULL, &why));
    g_assert_cmpstr(why.code, ==, code);
    g_assert_cmpmem(state, sizeof *state, &before, sizeof before);
}

static void test_tricks(void)
{
    static const struct {
        const char *settings, *turned, *bids, *trick;
        int winner;
    } cases[] = {
        {"seats=4", "3H", "0 0 0 0", "9S KS AD 2S", 2}, /* 1 */
        {"seats=4", "3H", "0 0 0 0", "AS 2H KS 5H", 4}, /* 2 */
        {"seats=4", "3H", "0 0 0 0", "AH W W J", 2},    /* 3 */
        {"seats=4", "J", "0 0 0 0", "J 4C AD JC", 4},   /* 4 */
        {"seats=4", "3S", "0 0 0 0", "J J J J", 1},     /* 5 */
        {"seats=3", "3S", "0 0 0", "J J 2D", 3},        /* 6 */
        {"seats=3", "3H", "0 0 0", "W 9D AH", 1},       /* 8 */
        {"seats=4", "3H", "0 0 0 0", "J W 9D W", 2},    /* 8 */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhSetup) setup = set_up(cases[i].settings);
        RhWzState state = rh_wz_test_state(setup, cases[i].turned, cases[i].trick);

        rh_wz_test_each(&state, "bid", cases[i].bids);
        rh_wz_test_each(&state, "play", cases[i].trick);
        for (int seat = 0; seat < state.round.seats; seat++)
            g_assert_cmpint(state.totals[seat], ==, seat + 1 == cases[i].winner ? -10 : 20);
    }
}

/* Examples 7 and 8, and then hands that follow from the same rules. */
static void test_following(void)
{
    static const char *const cases[][3] = {
        {"9D 9C W J | 3D KS W J | 2C 3C 4C 5C", "9D", "3D W J"},
        {"2C 3C W J | 9D 9C W 4C | 3D KS W J", "J 9D", "3D W J"},
        {"9D 9C W J | 2C 3C 4C W | 3D KS W J", "9D W", "3D W J"},
        {"9D 9C W J | 3D KS W J | 2C 3C 4C 5C", "9C", "3D KS W J"},
        {"2C 3C W J | 9D 9C W 4C | 3D KS W J", "W 9D", "3D KS W J"},
        {"2C 3C 4C J | 5C 6C 7C W | 9D 9C 8C TC | 3D KS W J", "J W 9D", "3D KS W J"},
        {"2C 3C 4C J | 3D KS W J | 5C 6C 7C 8C", "J", "3D KS W J"},
        {"9D 2C 3C | 2D AD AH | 4C 5C 6C", "9D", "2D AD"},
        {"9D 2C 3C | 7C AH KS | 4C 5C 6C", "9D", "7C AH KS"},
        {"AH W W J J | 2C 3C 4C 5C 6C | 2D 3D 4D 5D 6D", "", "AH W J"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) hands = g_strsplit(cases[i][0], "|", -1);
        g_autoptr(RhSetup) setup = set_up(g_strv_length(hands) == 3 ? "seats=3" : "seats=4");
        RhWzState state = rh_wz_test_state(setup, "3H", cases[i][0]);

        while (state.phase == RH_WZ_PHASE_BID)
            rh_wz_test_each(&state, "bid", "0");
        rh_wz_test_each(&state, "play", cases[i][1]);
        assert_legal(&state, RH_WZ_DO_PLAY, cases[i][2]);
    }
}

static void test_winner_leads(void)
{
    g_autoptr(RhSetup) setup = set_up("seats=3");
    RhWzState state = rh_wz_test_state(setup, "3H", "2C 3C | 4C 5C | AC KC");

    rh_wz_test_each(&state, "bid", "0 0 2");
    rh_wz_test_each(&state, "play", "2C 4C AC");
    g_assert_cmpint(rh_wz_to_act(STATE(&state)), ==, 2);
    rh_wz_test_each(&state, "play", "KC");
    g_assert_cmpint(rh_wz_to_act(STATE(&state)), ==, 0);
}

/* Example 9. */
static void test_scores(void)
{
    static const int cases[][3] = {{0, 0, 20}, {3, 3, 50}, {2, 4, -20}, {3, 0, -30}, {0, 1, -10}};
    g_autoptr(RhSetup) setup = set_up(NULL);
    RhWzState state = rh_wz_test_state(setup, "3H", THREE_EACH);
    const gint16 totals[RH_MAX_SEATS] = {150, 20, -30, -10};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(rh_wz_points(cases[i][0], cases[i][1]), ==, cases[i][2]);
    state.totals[0] = 100;
    rh_wz_test_each(&state, "bid", "3 0 3 1");
    rh_wz_test_each(&state, "play", "W 2C 2D 2S W 3C 3D 3S W 4C 4D 4S");
    g_assert_cmpmem(state.totals, sizeof state.totals, totals, sizeof totals);
}

/* Example 10. */
static void test_even_bids(void)
{
    static const struct {
        const char *settings, *bids;
        gint16 total; /* the dealer's, against 50 */
        const char *legal;
    } cases[] = {
        {NULL, "1 0 1", 70, "0 1 2 3"},
        {"even=forbidden", "1 0 1", 0, "0 2 3"},
        {"even=canadian", "1 0 1", 70, "0 2 3"},
        {"even=canadian", "1 0 1", 50, "0 1 2 3"},
        {"even=forbidden", "1 1 1", 70, "1 2 3"},
        {"even=canadian", "1 1 1", 70, "0 1 2 3"},
        {"even=forbidden", "2 1 1", 70, "0 1 2 3"},
        {"even=forbidden", "1 1", 70, "0 1 2 3"}, /* not yet the dealer */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhSetup) setup = set_up(cases[i].settings);
        RhWzState state = rh_wz_test_state(setup, "3H", THREE_EACH);

        state.totals[1] = 50;
        state.totals[3] = cases[i].total;
        rh_wz_test_each(&state, "bid", cases[i].bids);
        assert_legal(&state, RH_WZ_DO_BID, cases[i].legal);
    }
}

static void test_trump(void)
{
    g_autoptr(RhSetup) setup = set_up(NULL);
    RhWzState state = rh_wz_test_state(setup, "W", THREE_EACH);

    g_assert_cmpint(rh_wz_test_state(setup, "JS", THREE_EACH).round.trump, ==,
                    rh_wz_parse_suit("S"));
    g_assert_cmpint(rh_wz_test_state(setup, "J", THREE_EACH).round.trump, ==, RH_WZ_NO_SUIT);
    g_assert_cmpint(rh_wz_to_act(STATE(&state)), ==, 3);
    assert_legal(&state, RH_WZ_DO_TRUMP, "C D H S");
    rh_wz_test_each(&state, "trump", "D");
    g_assert_cmpint(state.round.trump, ==, rh_wz_parse_suit("D"));
    g_assert_cmpint(rh_wz_to_act(STATE(&state)), ==, 0);
}

static void test_refusals(void)
{
    static const char *const malformed[] = {"pass",  "bid",     "bid 1 2",   "bid -1",
                                            "bid x", "play 1X", "trump none"};
    g_autoptr(RhSetup) setup = set_up("seats=3 even=forbidden");
    RhWzState state = rh_wz_test_state(setup, "W", "9D 9C | 3D KS | 2C 3C");

    for (gsize i = 0; i < G_N_ELEMENTS(malformed); i++)
        assert_refused(&state, malformed[i], "UNKNOWN_ACTION");
    assert_refused(&state, "bid 0", "WRONG_PHASE");
    assert_refused(&state, "play 2C", "WRONG_PHASE");
    rh_wz_test_each(&state, "trump", "S");
    assert_refused(&state, "trump H", "WRONG_PHASE");
    assert_refused(&state, "play 9D", "WRONG_PHASE");
    assert_refused(&state, "bid 3", "BID_OUT_OF_RANGE");
    rh_wz_test_each(&state, "bid", "1 0");
    assert_refused(&state, "bid 1", "EVEN_BID");
    rh_wz_test_each(&state, "bid", "0");
    assert_refused(&state, "bid 0", "WRONG_PHASE");
    assert_refused(&state, "play 3D", "NOT_IN_HAND"); /* out of turn */
    assert_refused(&state, "play W", "NOT_IN_HAND");
    rh_wz_test_each(&state, "play", "9D");
    assert_refused(&state, "play KS", "MUST_FOLLOW_SUIT");
}

static void test_whole_games(void)
{
    static const int rounds[] = {[3] = 20, 15, 12, 10};

    for (int seats = 3; seats <= RH_MAX_SEATS; seats++) {
        g_autofree char *settings = g_strdup_printf("seats=%d", seats);
        g_autoptr(RhSetup) setup = set_up(settings);
        g_autoptr(RhState) start = rh_setup_start(setup, NULL);
        RhWzState state = *rh_wz_state(start);
        RhSearch search = {.rng = rh_rng_seeded(1)};
        const RhWzRound first = state.round;

        for (int number = 1; number <= rounds[seats]; number++) {
            g_assert_cmpint(state.round.number, ==, number);
            g_assert_cmpint(state.round.dealer, ==, (first.dealer + number - 1) % seats);
            g_assert_cmpint(state.round.leader, ==, (first.dealer + number) % seats);
            g_assert_cmpint(state.turned == RH_UNKNOWN, ==, number == rounds[seats]);
            for (int seat = 0; seat < seats; seat++)
                g_assert_cmpint(rh_wz_count(state.round.hands[seat]), ==, number);
            while (state.scored < number)
                rh_wz_test_step(&state, &search);
        }
        g_assert_cmpint(state.round.trump, ==, RH_WZ_NO_SUIT);
        assert_refused(&state, "bid 0", "GAME_OVER");
    }
}

static void test_shared_win(void)
{
    g_autoptr(RhSetup) setup = set_up(NULL);
    RhWzState state = rh_wz_test_state(setup, "3H", THREE_EACH);

    memcpy(state.totals, (gint16[RH_MAX_SEATS]){-40, -10, -20, -10}, sizeof state.totals);
    g_assert_cmphex(rh_game_outcome(&rh_wz_game, STATE(&state)).winners, ==, 0);
    state.phase = RH_WZ_PHASE_OVER;
    g_assert_cmphex(rh_game_outcome(&rh_wz_game, STATE(&state)).winners, ==, 1U << 1 | 1U << 3);
}

static void test_options(void)
{
    static const char *const refused[][2] = {
        {"bids=hidden", "even=forbidden"},
        {"bids=hidden", "even=canadian"},
        {"bids=secret", "even=forbidden"},
        {"bids=secret", "even=canadian"},
    };
    RhOptions options = rh_options_default(rh_wz_game.options);

    g_assert_false(rh_options_assign(&options, "seats=2", NULL));
    g_assert_false(rh_options_assign(&options, "seats=7", NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;

        options = rh_options_default(rh_wz_game.options);
        g_assert_true(rh_options_assign(&options, refused[i][0], NULL));
        g_assert_true(rh_options_assign(&options, refused[i][1], NULL));
        g_assert_null(rh_setup_new(&rh_wz_game, 1, &options, NULL, &error));
        g_assert_error(error, RH_ERROR, RH_ERROR_USAGE);
        g_assert_nonnull(strstr(error->message, "shown at once"));
    }
}

static void test_shown_bids(void)
{
    static const struct {
        const char *settings;
        int while_bidding, while_playing;
    } cases[] = {
        {NULL, 1, 1}, {"bids=hidden", RH_UNKNOWN, 1}, {"bids=secret", RH_UNKNOWN, RH_UNKNOWN}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhSetup) setup = set_up(cases[i].settings);
        RhWzState state = rh_wz_test_state(setup, "3H", "AS | 2S | 3S | 4S");

        rh_wz_test_each(&state, "bid", "1 0 0");
        g_assert_cmpint(rh_wz_test_view(&state, 0).round.bids[0], ==, 1);
        g_assert_cmpint(rh_wz_test_view(&state, 0).round.bids[3], ==, RH_WZ_NO_BID);
        g_assert_cmpint(rh_wz_test_view(&state, 3).round.bids[0], ==, cases[i].while_bidding);
        rh_wz_test_each(&state, "bid", "0");
        g_assert_cmpint(rh_wz_test_view(&state, 3).round.bids[0], ==, cases[i].while_playing);
        rh_wz_test_each(&state, "play", "AS 2S 3S 4S");
        g_assert_cmpint(rh_wz_test_view(&state, 3).sheet[0][0].bid, ==, 1);
    }
}

static void test_observation(void)
{
    g_autoptr(RhSetup) setup = set_up("seats=3 bids=secret");
    RhWzState one = rh_wz_test_state(setup, "J", "AS | 2S | 3S");
    RhWzState other = rh_wz_test_state(setup, "J", "W | 2S | 9D");

    rh_wz_test_each(&one, "bid", "0");
    rh_wz_test_each(&other, "bid", "1");
    other.rng = rh_rng_seeded(99);
    one = rh_wz_test_view(&one, 1);
    other = rh_wz_test_view(&other, 1);
    g_assert_cmpmem(&one, sizeof one, &other, sizeof other);

    g_autoptr(JsonObject) json = rh_wz_game.view_to_json(STATE(&one));
    JsonArray *hand = json_object_get_array_member(json, "hand");

    g_assert_cmpint(json_object_get_int_member(json, "round"), ==, 1);
    g_assert_cmpint(json_object_get_int_member(json, "dealer"), ==, 2);
    g_assert_true(json_object_get_null_member(json, "trump"));
    g_assert_cmpuint(json_array_get_length(hand), ==, 1);
    g_assert_cmpstr(json_array_get_string_element(hand, 0), ==, "2S");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wizard/rules/tricks", test_tricks);
    g_test_add_func("/wizard/rules/following", test_following);
    g_test_add_func("/wizard/rules/winner-leads", test_winner_leads);
    g_test_add_func("/wizard/rules/scores", test_scores);
    g_test_add_func("/wizard/rules/even-bids", test_even_bids);
    g_test_add_func("/wizard/rules/trump", test_trump);
    g_test_add_func("/wizard/rules/refusals", test_refusals);
    g_test_add_func("/wizard/rules/whole-games", test_whole_games);
    g_test_add_func("/wizard/rules/shared-win", test_shared_win);
    g_test_add_func("/wizard/rules/options", test_options);
    g_test_add_func("/wizard/rules/shown-bids", test_shown_bids);
    g_test_add_func("/wizard/rules/observation", test_observation);
    return g_test_run();
}
