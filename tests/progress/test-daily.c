#include "games/klondike/career/career.h"
#include "games/klondike/klondike.h"
#include "games/spellgrid/game.h"
#include "games/wizard/game.h"
#include "results.h"

/* The file is a promise to players: it may gain lines, and none may change. */
static void test_challenges_are_pinned(void)
{
    const RhDay first = rh_day_parse("2026-12-21");
    g_autoptr(GString) text = g_string_new(NULL);

    for (RhDay day = first; day < first + 4000; day += day < first + 14 ? 1 : 97) {
        const RhWeek week = rh_week_of(rh_games(), day);

        g_string_append(text, rh_day_text(day).text);
        for (const RhGame *const *game = rh_games(); *game; game++) {
            const RhDaily daily = rh_career_of(*game)->daily && !rh_game_listing(*game).group
                                      ? rh_daily_of(*game, day)
                                      : (RhDaily){0};

            if (daily.options && *game != &rh_wz_game && *game != &rh_sg_game)
                g_string_append_printf(text, " | %" G_GUINT64_FORMAT " %s", daily.seed, daily.goal);
        }
        for (int i = 0; i < week.count; i++)
            g_string_append_printf(text, " | %s", week.goals[i].goal->id);
        g_string_append_c(text, '\n');
    }
    for (RhDay day = first; day < first + 4000; day += day < first + 14 ? 1 : 97)
        g_string_append_printf(text, "%s | wizard %" G_GUINT64_FORMAT " %s | spellgrid %s\n",
                               rh_day_text(day).text, rh_daily_of(&rh_wz_game, day).seed,
                               rh_daily_of(&rh_wz_game, day).options,
                               rh_daily_of(&rh_sg_game, day).options);
    rh_test_assert_golden("tests/progress/challenges.txt", text->str);
}

static void assert_wins(const RhSetup *setup, const RhActions *line)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);

    for (guint i = 0; i < line->len; i++)
        g_assert_true(rh_game_play(setup->game, state, &line->items[i], NULL, NULL));
    g_assert_cmpuint(rh_game_outcome(setup->game, state).winners, ==, 1);
}

static void test_daily_deals_can_be_won(void)
{
    const RhDay first = rh_day_parse("2026-12-21");

    for (RhDay day = first; day < first + 70; day++) {
        g_autoptr(RhSetup) setup =
            rh_occasion_set_up(&rh_kl_game, &(RhOccasion){.day = day}, NULL, NULL);
        g_auto(RhActions) proof = {0};

        rh_kl_daily(day, &(RhDaily){0}, &proof);
        assert_wins(setup, &proof);
    }
}

static void test_daily_games_of_wizard_can_be_won(void)
{
    const RhDay first = rh_day_parse("2026-12-21");

    for (RhDay day = first; day < first + (RhDay)rh_test_rounds(7, 400); day++) {
        g_autoptr(RhSetup) setup =
            rh_occasion_set_up(&rh_wz_game, &(RhOccasion){.day = day}, NULL, NULL);

        g_assert_true(rh_daily_play_rival(setup, NULL).won);
    }
}

/* A level has a par only if its stored solution wins. */
static void test_daily_puzzles_can_be_solved(void)
{
    for (RhDay day = 1; day <= RH_SG_DAILIES; day += (RhDay)rh_test_rounds(9, 1)) {
        g_autoptr(RhSetup) setup =
            rh_occasion_set_up(&rh_sg_game, &(RhOccasion){.day = day}, NULL, NULL);
        g_autofree char *id = g_strdup_printf("daily-%u", day);

        g_assert_cmpstr(rh_options_level(&setup->options), ==, id);
        g_assert_cmpint(((const RhSgRules *)setup->rules)->level.par, >=, 14);
    }
}

static void test_the_ladder_can_be_won(void)
{
    const RhPlayMode *mode = rh_play_mode_find(&rh_kl_game, "challenge");

    g_assert_cmpint(mode->rung_count, >=, 30);
    for (int rung = 1; rung <= mode->rung_count; rung++) {
        g_autoptr(RhSetup) setup =
            rh_occasion_set_up(&rh_kl_game, &(RhOccasion){.mode = mode, .rung = rung}, NULL, NULL);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        g_auto(RhActions) line = {0};

        g_assert_cmpint(rh_kl_game.solver->solve(state, &(RhSearch){0}, &line), ==,
                        RH_VERDICT_WINNABLE);
        assert_wins(setup, &line);
    }
}

static void test_midnight(void)
{
    enum { HALF_DAY = RH_SECONDS_A_DAY / 2, HOUR = 3600 };

    g_assert_true(g_str_equal(rh_day_text(rh_day_at(NOON + HALF_DAY - 1, 0)).text, "2026-12-21"));
    g_assert_true(g_str_equal(rh_day_text(rh_day_at(NOON + HALF_DAY, 0)).text, "2026-12-22"));
    g_assert_true(g_str_equal(rh_day_text(rh_day_at(NOON, 13 * HOUR)).text, "2026-12-22"));
    g_assert_true(g_str_equal(rh_day_text(rh_day_at(NOON - HOUR, -12 * HOUR)).text, "2026-12-20"));
    g_assert_cmpuint(rh_day_parse("2026-02-30"), ==, 0);
}

static void add_daily(GString *text, int date, gint64 started, int offset)
{
    g_autofree char *members = g_strdup_printf(
        WON
        ",'mode':'daily','goal_met':1,'round':'2026-12-%d','offset':%d,'started':%" G_GINT64_FORMAT
        ",'at':%" G_GINT64_FORMAT,
        date, offset, started, (started + 600) * 1000);

    rh_results_add(text, 1, members);
}

static void test_streak(void)
{
    const RhDay monday = rh_day_parse("2026-12-21");
    GString *text = g_string_new(NULL);

    /* Begun a minute before midnight; then far to the east, where it is already tomorrow. */
    add_daily(text, 21, NOON + RH_SECONDS_A_DAY / 2 - 60, 0);
    add_daily(text, 22, NOON, 13 * 3600);
    add_daily(text, 23, NOON + 2 * RH_SECONDS_A_DAY, 0);
    /* One that is played late earns its XP, but is no part of a streak. */
    add_daily(text, 20, NOON, 0);

    g_autoptr(RhStanding) standing = rh_results_standing(text);

    g_assert_cmpint(standing->totals[RH_TOTAL_DAILIES], ==, 4);
    g_assert_cmpint(rh_standing_daily_streak(standing, monday + 2).current, ==, 3);
    g_assert_cmpint(rh_standing_daily_streak(standing, monday + 3).current, ==, 3);
    g_assert_cmpint(rh_standing_daily_streak(standing, monday + 4).current, ==, 0);
    g_assert_cmpint(rh_standing_daily_streak(standing, monday + 4).best, ==, 3);
    /* The clock is set back. */
    g_assert_cmpint(rh_standing_daily_streak(standing, monday - 30).current, ==, 3);
}

static void test_terms(void)
{
    const RhDaily terms = {
        .least_score = 20, .most_seconds = 60, .no_undo = TRUE, .counter = "redeals", .most = 2};
    const RhResult met = {
        .counters = "redeals=2", .ending = RH_ENDING_WON, .score = 25, .bonus = 5, .seconds = 60};
    RhResult missed[] = {met, met, met, met, met};

    missed[0].ending = RH_ENDING_LOST;
    missed[1].bonus++;
    missed[2].seconds++;
    missed[3].undos++;
    missed[4].counters = "redeals=3";
    g_assert_true(rh_daily_is_met(&terms, &met));
    for (gsize i = 0; i < G_N_ELEMENTS(missed); i++)
        g_assert_false(rh_daily_is_met(&terms, &missed[i]));
}

static void test_the_line_to_share(void)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 1, "'mode':'daily','round':'2026-12-21'");
    rh_results_add(text, 1,
                   WON ",'mode':'daily','round':'2026-12-21','goal_met':1,'hints':2,'score':99");

    g_autoptr(RhStanding) standing = rh_results_standing(text);
    g_autofree char *line = rh_daily_share_line(
        &rh_kl_game, rh_standing_daily(standing, &rh_kl_game, rh_day_parse("2026-12-21")));

    g_assert_cmpstr(line, ==,
                    "Roundhouse Klondike daily 2026-12-21: Goal met · Score 99 · 10:00 · 1 undo · "
                    "2 hints · attempt 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/daily/challenges-are-pinned", test_challenges_are_pinned);
    g_test_add_func("/daily/deals-can-be-won", test_daily_deals_can_be_won);
    g_test_add_func("/daily/wizard-can-be-won", test_daily_games_of_wizard_can_be_won);
    g_test_add_func("/daily/puzzles-can-be-solved", test_daily_puzzles_can_be_solved);
    g_test_add_func("/daily/the-ladder-can-be-won", test_the_ladder_can_be_won);
    g_test_add_func("/daily/midnight", test_midnight);
    g_test_add_func("/daily/streak", test_streak);
    g_test_add_func("/daily/terms", test_terms);
    g_test_add_func("/daily/the-line-to-share", test_the_line_to_share);
    return g_test_run();
}
