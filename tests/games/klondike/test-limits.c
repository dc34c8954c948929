/* Vegas scoring, and the limit on passes. */
#include "engine/setup.h"
#include "fixture.h"
#include "games/klondike/deals/deal-text.h"
#include "games/klondike/rules/assist.h"

static RhSetup *set_up(const char *settings, guint64 seed)
{
    g_auto(GStrv) words = rh_text_words(settings);
    RhOptions options = rh_options_default(rh_kl_game.options);

    for (char **word = words; *word; word++)
        g_assert_true(rh_options_assign(&options, *word, NULL));
    return rh_setup_new(&rh_kl_game, seed, &options, NULL, NULL);
}

static RhSetup *set_up_winnable(const char *settings, guint64 start)
{
    g_autoptr(RhSetup) any = set_up(settings, 0);

    return rh_setup_with_seed(any, rh_kl_game.solver->pick_seed(any->rules, start, &(RhSearch){0}));
}

static void assert_view_reads_back(const RhSetup *setup, const RhState *state)
{
    g_autoptr(RhState) view = rh_game_view(&rh_kl_game, state, 0);
    g_autoptr(JsonObject) json = rh_kl_game.view_to_json(view);
    g_autoptr(RhState) read = rh_setup_blank_view(setup, 0);

    g_assert_true(rh_kl_game.view_from_json(read, 0, json, NULL));
    g_assert_cmpmem(read, sizeof(RhKlState), view, sizeof(RhKlState));
}

static void test_passes_run_out(void)
{
    static const struct {
        const char *settings;
        int draws;
    } cases[] = {
        {"scoring=vegas", 24},
        {"scoring=cumulative draw=3", 3 * 8 + 2},
        {"passes=2", 2 * 24 + 1},
        {"scoring=vegas draw=3 passes=1", 8},
        {"scoring=vegas passes=unlimited", 100},
        {"", 100},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhSetup) setup = set_up(cases[i].settings, 1);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        const RhAction draw = rh_kl_action(RH_KL_DRAW);
        RhRefusal why = {0};
        int draws = 0;

        while (draws < 100 && rh_game_play(&rh_kl_game, state, &draw, NULL, &why))
            draws++;
        g_assert_cmpint(draws, ==, cases[i].draws);
        g_assert_true(draws == 100 || strstr(why.message, "cannot be turned over"));
        assert_view_reads_back(setup, state);
    }
}

static void test_hints_win_at_vegas(void)
{
    for (int round = 0; round < rh_test_rounds(4, 60); round++) {
        g_autoptr(RhSetup) setup = set_up_winnable(
            round % 2 ? "scoring=vegas draw=3" : "scoring=vegas", 1000 * (guint64)round);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        const RhKlState *game = rh_kl_state(state);

        while (rh_kl_game.to_act(state) == 0) {
            g_auto(RhActions) plan = {0};
            RhRemark reason = {0};

            g_assert_cmpint(game->score, ==, 5 * rh_kl_cards_up(&game->position) - 52);
            rh_game_hint(&rh_kl_game, state, &(RhSearch){0}, &plan, &reason);
            g_assert_cmpuint(plan.len, >, 0);
            g_assert_true(rh_game_play(&rh_kl_game, state, &plan.items[0], NULL, NULL));
            g_assert_cmpint(game->moves, <, 400);
        }
        g_assert_cmpstr(rh_kl_game.audit(state), ==, NULL);
        g_assert_cmpint(game->score, ==, 208);
        g_assert_cmpint(rh_kl_game.time_bonus(state, 0, 100), ==, 0);
    }
}

static void test_finishing_keeps_to_the_limit(void)
{
    RhKlState state = rh_kl_test_state(1, "", "JC QC / KC");

    g_assert_cmpint(rh_kl_auto_complete(&state, NULL), !=, RH_KL_FINISH_NONE);
    state.position.passes = 1;
    g_assert_cmpint(rh_kl_auto_complete(&state, NULL), ==, RH_KL_FINISH_NONE);
}

static void test_review_blames_the_draw_that_lost(void)
{
    g_autoptr(RhSetup) setup = set_up_winnable("scoring=vegas", 1);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(RhActions) played = {0};
    gboolean lost = FALSE;

    rh_actions_add(&played, rh_kl_action(RH_KL_DRAW));
    while (!lost) {
        g_auto(RhJudgement) judgement = {0};

        rh_kl_game.evaluator->judge(state, &played, &(RhSearch){0}, &judgement);
        g_assert_true(rh_game_play(&rh_kl_game, state, &played.items[0], NULL, NULL));
        lost = rh_kl_game.solver->solve(state, &(RhSearch){0}, NULL) == RH_VERDICT_UNWINNABLE;
        g_assert_cmpstr(judgement.reason.title, ==, lost ? "Drawing here lost the game" : "");
    }
}

static void test_the_total_is_carried(void)
{
    const RhCareer *career = rh_kl_game.career;
    g_autoptr(RhSetup) cumulative = set_up("scoring=cumulative carried=-70", 1);
    g_autoptr(RhSetup) plain = set_up("scoring=vegas carried=-70", 1);
    g_autoptr(RhState) state = rh_setup_start(cumulative, NULL);
    g_autoptr(JsonObject) view = rh_kl_game.view_to_json(state);

    g_assert_cmpint(json_object_get_int_member(view, "total"), ==, -122);
    g_assert_cmpint(((const RhKlRules *)plain->rules)->carried, ==, 0);
    g_assert_cmpint(career->carry(-70, &(RhResult){"draw=1 scoring=cumulative", .score = 208}), ==,
                    138);
    g_assert_cmpint(career->carry(-70, &(RhResult){"draw=1 scoring=vegas", .score = 208}), ==, 0);
}

static void test_deals_as_digits(void)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    RhKlCard deck[RH_KL_CARDS];

    for (int i = 0; i < RH_KL_CARDS; i++)
        g_string_append_printf(digits, "%02d%d", 13 - i / 4, 1 + i % 4);
    g_assert_true(rh_kl_deal_parse(digits->str, deck, NULL));

    g_autofree char *text = rh_kl_deal_format(deck);
    g_autoptr(JsonNode) content = rh_kl_game.content->read(&rh_kl_game, digits->str, NULL, NULL);

    g_assert_true(g_str_has_prefix(text, "KC KD KH KS QC ") && g_str_has_suffix(text, " AH AS"));
    g_assert_nonnull(content);
    digits->str[2] = '5';
    g_assert_false(rh_kl_deal_parse(digits->str, deck, &error));
    g_assert_nonnull(strstr(error->message, "“135”"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/passes-run-out", test_passes_run_out);
    g_test_add_func("/limits/hints-win-at-vegas", test_hints_win_at_vegas);
    g_test_add_func("/limits/finishing-keeps-to-the-limit", test_finishing_keeps_to_the_limit);
    g_test_add_func("/limits/review-blames-the-draw-that-lost",
                    test_review_blames_the_draw_that_lost);
    g_test_add_func("/limits/the-total-is-carried", test_the_total_is_carried);
    g_test_add_func("/limits/deals-as-digits", test_deals_as_digits);
    return g_test_run();
}
