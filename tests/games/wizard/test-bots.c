#include "fixture.h"

#include "games/wizard/bots/model.h"
#include "games/wizard/bots/planner.h"

/* Three seats, with the bot to act in the last. */
typedef struct {
    const char *name, *turned, *hands, *bids, *plays, *expected;
} Position;

static const Position positions[] = {
    {"ducks", "3H", "9S 4C | 5S 4D | AS 2S", "1 0 0", "9S 5S", "play 2S"},
    {"ducks-with-a-jester", "3H", "9S 4C | 5S 4D | AS J", "1 0 0", "9S 5S", "play J"},
    {"ducks-once-made", "3H", "9S 4C 9D 6C | 5S 3C 5D 7C | W 2C AD 2D", "1 1 1",
     "9S 5S W 2C 4C 3C 9D 5D", "play 2D"},
    {"sheds-a-high-loser", "3S", "AS 4C | 5S 4D | KS 2S", "1 0 0", "AS 5S", "play KS"},
    {"keeps-a-wizard", "3H", "9S 4C | 5S 4D | KS W", "0 0 2", "9S 5S", "play KS"},
    {"wastes-no-wizard-on-a-wizard", "3H", "W 4C | 5S 4D | 2C W", "1 0 1", "W 5S", "play 2C"},
    {"takes-a-needed-trick", "3H", "KS 4C | 5S 4D | AS 2S", "1 0 1", "KS 5S", "play AS"},
    {"trumps-a-needed-trick", "3H", "AS 4C | 5S 4D | 2H AC", "1 0 2", "AS 5S", "play 2H"},
    {"bids-its-wizards", "3H", "9S 4C 5C | 5S 4D 5D | W W J", "0 1", "", "bid 2"},
    {"bids-nothing", "3H", "9S 4C | 5S 4D | 2C J", "1 1", "", "bid 0"},
    {"names-its-suit", "W", "9S 4C 5C | 5S 4D 5D | AH KH QH", "", "", "trump H"},
};

static void assert_choice(const RhBot *bot, const RhWzState *state, const char *expected)
{
    for (int seed = 0; seed < 5; seed++) {
        RhSearch search = {.rng = rh_rng_seeded(seed)};
        g_auto(RhActions) plan = {0};

        rh_bot_decide(&rh_wz_game, bot, STATE(state), &search, &plan);
        g_assert_cmpuint(plan.len, ==, 1);

        g_autofree char *text = rh_game_format_action(&rh_wz_game, STATE(state), plan.items);

        if (!g_str_equal(text, expected))
            g_test_fail_printf("%s chose “%s”, not “%s”", bot->name, text, expected);
    }
}

static void test_position(gconstpointer data)
{
    const Position *position = data;
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "seats=3");
    RhWzState state = rh_wz_test_state(setup, position->turned, position->hands);

    rh_wz_test_each(&state, "bid", position->bids);
    rh_wz_test_each(&state, "play", position->plays);
    assert_choice(&rh_wz_greedy_bot, &state, position->expected);
    assert_choice(&rh_wz_planner_bot, &state, position->expected);
}

static void test_banned_bid(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "seats=3 even=forbidden");
    RhWzState state = rh_wz_test_state(setup, "3H", "9S 4C | 5S 4D | W W");

    rh_wz_test_each(&state, "bid", "0 0");
    assert_choice(&rh_wz_greedy_bot, &state, "bid 1");
    assert_choice(&rh_wz_planner_bot, &state, "bid 1");
}

static void test_voids(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "seats=3");
    RhWzState state = rh_wz_test_state(setup, "3H", "AS 2C W | 2D 3D 4D | J 2S 3S");
    RhWzSet ever[3] = {0};
    RhRng rng = rh_rng_seeded(1);

    rh_wz_test_each(&state, "bid", "1 0 0");
    rh_wz_test_each(&state, "play", "AS 2D J");

    const RhWzState view = rh_wz_test_view(&state, 0);
    const RhWzSet unseen = rh_wz_rest(view.round.seen, view.round.hands[0]) & RH_WZ_SUITED;

    for (int i = 0; i < 1000; i++) {
        RhWzRound guess = view.round;

        rh_wz_guess_hands(&view, &rng, &guess);
        for (int seat = 0; seat < 3; seat++)
            ever[seat] |= guess.hands[seat];
    }
    g_assert_cmphex(ever[0], ==, state.round.hands[0]);
    g_assert_cmphex(ever[1] & RH_WZ_SUITED, ==, unseen & ~rh_wz_suit_set(rh_wz_parse_suit("S")));
    /* A jester shows no void. */
    g_assert_cmphex(ever[2] & RH_WZ_SUITED, ==, unseen);
}

/* Whole games, because voids bind hardest in the last round, when no card is spare. */
static void test_guesses_fit(void)
{
    static const char *const settings[] = {"seats=3", "seats=4 bids=secret", "seats=5 bids=hidden",
                                           "seats=6"};

    for (guint game = 0; game < 12; game++) {
        g_autoptr(RhSetup) setup =
            rh_test_setup(&rh_wz_game, game, settings[game % G_N_ELEMENTS(settings)]);
        g_autoptr(RhState) start = rh_setup_start(setup, NULL);
        RhWzState state = *rh_wz_state(start);
        RhSearch search = {.rng = rh_rng_seeded(game)};

        for (int seat; (seat = rh_wz_to_act(STATE(&state))) != RH_NO_SEAT;) {
            const RhWzState view = rh_wz_test_view(&state, seat);
            RhWzState guess = view;

            rh_wz_sample(STATE(&guess), &search.rng);
            g_assert_cmpstr(rh_wz_audit(STATE(&guess)), ==, NULL);
            rh_wz_conceal(STATE(&guess), seat);
            g_assert_cmpmem(&guess, sizeof guess, &view, sizeof view);
            rh_wz_test_step(&state, &search);
        }
    }
}

/* Its weights are exact in a checkpoint's unit, and the first is written as -4096. */
static RhWzModel sample_model(void)
{
    RhWzModel model;

    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        model.all[i] = (float)(i % 17 - 8) / 8;
    return model;
}

static void test_checkpoint(void)
{
    const RhWzModel model = sample_model();
    g_autofree char *text = rh_wz_checkpoint_write(&model, 1, 2);
    g_autoptr(GError) error = NULL;
    g_autofree RhWzModel *copy = rh_wz_checkpoint_read(text, &error);

    g_assert_no_error(error);
    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        g_assert_cmpfloat(copy->all[i], ==, model.all[i]);
}

static void assert_unreadable(const char *text, int code, const char *reason)
{
    g_autoptr(GError) error = NULL;
    g_autofree RhWzModel *model = rh_wz_checkpoint_read(text, &error);

    g_assert_null(model);
    g_assert_error(error, RH_ERROR, code);
    if (!strstr(error->message, reason))
        g_test_fail_printf("“%s” does not say “%s”", error->message, reason);
}

static void test_bad_checkpoints(void)
{
    static const struct {
        const char *from, *to;
        int code;
        const char *reason;
    } cases[] = {
        {"wizard-model", "other-model", RH_ERROR_INVALID, "not a checkpoint"},
        {"\"version\":1", "\"version\":2", RH_ERROR_NEWER, "has version 2"},
        {"\"version\":1,", "", RH_ERROR_INVALID, "version"},
        {"\"weights\"", "\"other\"", RH_ERROR_INVALID, "weights"},
        {"\"sha256\"", "\"other\"", RH_ERROR_INVALID, "sha256"},
        {"-4096,", "", RH_ERROR_INVALID, "weights number"},
        {"-4096,", "-4096,0,", RH_ERROR_INVALID, "weights number"},
        {"-4096,", "-4095,", RH_ERROR_INVALID, "checksum"},
        {"-4096,", "null,", RH_ERROR_INVALID, "checksum"},
        {"]}", "", RH_ERROR_INVALID, "JSON"},
    };
    const RhWzModel model = sample_model();
    g_autofree char *good = rh_wz_checkpoint_write(&model, 1, 2);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(good);

        g_assert_cmpuint(g_string_replace(text, cases[i].from, cases[i].to, 1), ==, 1);
        assert_unreadable(text->str, cases[i].code, cases[i].reason);
    }
    assert_unreadable("[]", RH_ERROR_INVALID, "not a checkpoint");
}

static void test_training(void)
{
    g_autofree char *first = rh_wz_train(5, 6, NULL);
    g_autofree char *again = rh_wz_train(5, 6, NULL);
    g_autofree char *other = rh_wz_train(6, 6, NULL);
    g_autofree char *shorter = rh_wz_train(5, 1, NULL);
    g_autofree RhWzModel *model = rh_wz_checkpoint_read(first, NULL);

    g_assert_nonnull(model);
    g_assert_cmpstr(first, ==, again);
    /* The headings differ whatever was learned. */
    g_assert_cmpstr(strstr(first, "weights"), !=, strstr(other, "weights"));
    g_assert_cmpstr(strstr(first, "weights"), !=, strstr(shorter, "weights"));
}

static void test_shipped_model(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "seats=3");
    RhWzState state = rh_wz_test_state(setup, "3H", "KS 4C | 5S 4D | AS 2S");

    rh_wz_test_each(&state, "bid", "1 0 0");
    rh_wz_test_each(&state, "play", "KS 5S");
    assert_choice(&rh_wz_model_bot, &state, "play 2S");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(positions); i++) {
        g_autofree char *path = g_strconcat("/wizard/bots/position/", positions[i].name, NULL);

        g_test_add_data_func(path, &positions[i], test_position);
    }
    g_test_add_func("/wizard/bots/banned-bid", test_banned_bid);
    g_test_add_func("/wizard/bots/voids", test_voids);
    g_test_add_func("/wizard/bots/guesses-fit", test_guesses_fit);
    g_test_add_func("/wizard/bots/checkpoint", test_checkpoint);
    g_test_add_func("/wizard/bots/bad-checkpoints", test_bad_checkpoints);
    g_test_add_func("/wizard/bots/training", test_training);
    g_test_add_func("/wizard/model/shipped", test_shipped_model);
    return g_test_run();
}
