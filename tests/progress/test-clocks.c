/* Games that go on across a change of the clocks, for which a change of time zone stands in. */
#include "log/head.h"
#include "progress/counting.h"
#include "progress/csv.h"
#include "results.h"

enum { HOUR = 3600 };

static char *count(RhDocument *document)
{
    GString *line = g_string_new(NULL);

    g_assert_true(rh_count_game(document, line));
    return g_string_free(line, FALSE);
}

static void assert_offsets(const char *line, int at_start, int at_end)
{
    g_autoptr(RhLedger) ledger = rh_ledger_parse(g_string_new(line));

    g_assert_cmpint(rh_entry_starting_offset(rh_ledger_entry(ledger, 0)), ==, at_start);
    g_assert_cmpint(rh_ledger_entry(ledger, 0)->offset, ==, at_end);
}

static void move_to(const char *zone)
{
    g_setenv("TZ", zone, TRUE);
    /* Records are told apart by the millisecond. */
    g_usleep(2000);
}

static void test_the_end_has_its_own_offset(void)
{
    static const struct {
        const char *zones[3];
        int at_start, at_end;
    } cases[] = {
        {{"CET-1", "CET-1", "CEST-2"}, HOUR, 2 * HOUR},
        {{"BST-1", "GMT0", "GMT0"}, HOUR, 0},
        {{"EST5", "EDT4", "EST5"}, -5 * HOUR, -5 * HOUR},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = rh_fixture_path(cases[i].zones[0]);

        move_to(cases[i].zones[0]);

        g_autoptr(RhDocument) document = rh_fixture_new_saved(rh_games()[0], path, 1);

        move_to(cases[i].zones[1]);
        rh_fixture_play(document, 1);
        move_to(cases[i].zones[2]);
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

        g_autofree char *line = count(document);

        assert_offsets(line, cases[i].at_start, cases[i].at_end);

        /* Neither later play nor the computer that counts it makes any difference. */
        move_to("IST-5:30");
        g_assert_true(rh_head_undo(rh_document_head(document)));

        g_autoptr(RhDocument) opened = rh_fixture_open(path);
        g_autofree char *again = count(opened);

        g_assert_cmpstr(again, ==, line);
    }
}

static RhStanding *standing_of(const char *members)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 1, members);
    return rh_results_standing(text);
}

/* Begun on Sunday 2026-12-20 at 23:30. Ten minutes on, the clock said 00:40 on Monday. */
#define INTO_MONDAY "'started':1797805800,'at':1797806400000,'offset':7200,'clock_change':3600"

static void test_days_and_weeks(void)
{
    g_autoptr(RhStanding) standing =
        standing_of(WON "," INTO_MONDAY ",'mode':'daily','round':'2026-12-20','goal_met':1");
    const RhGameStanding *own = rh_standing_of_game(standing, rh_games_find("klondike", NULL));
    const RhDay sunday = rh_day_parse("2026-12-20");
    const RhDailyRecord *daily = g_hash_table_lookup(own->dailies, GUINT_TO_POINTER(sunday));
    g_autoptr(GString) csv = rh_results_to_csv(standing, NULL);

    g_assert_true(daily->on_time);
    g_assert_true(g_hash_table_contains(standing->weeks, GUINT_TO_POINTER(sunday + 1)));
    rh_fixture_assert_contains(csv->str, "2026-12-21 00:40:00");
}

/* Begun at 02:50 and ended at 04:00, ten minutes later. */
static void test_hours(void)
{
    g_autoptr(RhStanding) standing =
        standing_of("'started':1797817800,'at':1797818400000,'offset':7200,'clock_change':3600");

    g_assert_cmpint(standing->totals[RH_TOTAL_NIGHT_GAMES], ==, 1);
    g_assert_cmpint(standing->totals[RH_TOTAL_DAWN_GAMES], ==, 1);
}

static void test_a_line_without_its_new_fields_counts_once(void)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 1, "'id':'same'," INTO_MONDAY);
    rh_results_add(text, 1, "'id':'same'," INTO_MONDAY ",'clock_change':0");
    rh_results_add(text, 1, INTO_MONDAY);

    g_autoptr(RhStanding) standing = rh_results_standing(text);

    g_assert_cmpint(standing->totals[RH_TOTAL_GAMES], ==, 2);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/the-end-has-its-own-offset", test_the_end_has_its_own_offset);
    g_test_add_func("/days-and-weeks", test_days_and_weeks);
    g_test_add_func("/hours", test_hours);
    g_test_add_func("/a-line-without-its-new-fields-counts-once",
                    test_a_line_without_its_new_fields_counts_once);
    return g_test_run();
}
