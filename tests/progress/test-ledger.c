#include "results.h"

enum { ROUNDS = 40, RESULTS = 60 };

static RhLedger *merged(const RhLedger *a, const RhLedger *b)
{
    RhLedger *both = rh_ledger_copy(a);

    rh_ledger_merge(both, b);
    return both;
}

static void assert_same(const RhLedger *a, const RhLedger *b)
{
    g_autoptr(GString) first = rh_ledger_format(a);
    g_autoptr(GString) second = rh_ledger_format(b);

    g_assert_cmpstr(first->str, ==, second->str);
}

static void test_laws_of_merging(void)
{
    for (guint64 seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(RhLedger) a = rh_results_random(3 * seed, RESULTS);
        g_autoptr(RhLedger) b = rh_results_random(3 * seed + 1, RESULTS);
        g_autoptr(RhLedger) c = rh_results_random(3 * seed + 2, RESULTS);
        g_autoptr(RhLedger) ab = merged(a, b);
        g_autoptr(RhLedger) ba = merged(b, a);
        g_autoptr(RhLedger) bc = merged(b, c);
        g_autoptr(RhLedger) ab_c = merged(ab, c);
        g_autoptr(RhLedger) a_bc = merged(a, bc);
        g_autoptr(RhLedger) ab_b = merged(ab, b);

        g_assert_cmpuint(ab->entries->len, >, a->entries->len);
        g_assert_cmpuint(ab->entries->len, <, a->entries->len + b->entries->len);
        assert_same(ab, ba);
        assert_same(ab_c, a_bc);
        assert_same(ab_b, ab);
    }
}

static void assert_no_lower(const RhStanding *after, const RhStanding *before)
{
    g_assert_cmpint(after->xp, >=, before->xp);
    g_assert_cmpint(after->weekly_goals_met, >=, before->weekly_goals_met);
    for (int total = 0; total < RH_TOTALS; total++)
        g_assert_cmpint(after->totals[total], >=, before->totals[total]);
    for (guint i = 0; i < after->awards->len; i++)
        g_assert_cmpint(g_array_index(after->awards, RhAward, i).done, >=,
                        g_array_index(before->awards, RhAward, i).done);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        const RhGameStanding *now = rh_standing_of_game(after, *game),
                             *old = rh_standing_of_game(before, *game);

        g_assert_cmpint(now->won, >=, old->won);
        g_assert_cmpint(now->lost, >=, old->lost);
        g_assert_cmpint(now->streak.best, >=, old->streak.best);
        g_assert_cmpint(now->lifetime_score, >=, old->lifetime_score);
    }
}

static void test_merging_lowers_no_total(void)
{
    for (guint64 seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(RhLedger) a = rh_results_random(2 * seed, RESULTS);
        g_autoptr(RhLedger) b = rh_results_random(2 * seed + 1, RESULTS);
        g_autoptr(RhLedger) both = merged(a, b);
        g_autoptr(RhStanding) before = rh_standing_new(a, rh_games());
        g_autoptr(RhStanding) after = rh_standing_new(both, rh_games());

        assert_no_lower(after, before);
    }
}

static void test_damage_costs_one_line(void)
{
    g_autoptr(RhLedger) whole = rh_results_random(1, RESULTS);
    g_autoptr(GString) text = rh_ledger_format(whole);
    RhRng rng = rh_rng_seeded(1);

    for (int round = 0; round < 200; round++) {
        GString *hurt = g_string_new(text->str);
        const guint at = rh_rng_below(&rng, (guint)text->len);

        if (hurt->str[at] != '\n')
            hurt->str[at] = (char)"\0\xff\"}"[round % 4];

        g_autoptr(RhLedger) read = rh_ledger_parse(hurt);
        g_autoptr(RhLedger) lost = rh_ledger_without(whole, read);

        g_assert_cmpuint(lost->entries->len, <=, 1);
        g_assert_cmpuint(read->entries->len + read->damaged, ==, whole->entries->len);
    }
}

static void test_appending_after_a_torn_line(void)
{
    g_autofree char *path = rh_fixture_path("ledger.jsonl");
    g_autoptr(RhLedger) fresh = rh_results_random(1, 3);

    rh_fixture_write(path, "{\"v\":1,\"at\":17", -1);
    g_assert_true(rh_ledger_append_to(fresh, path, NULL));

    g_autoptr(RhLedger) read = rh_ledger_read(path, NULL);

    g_assert_cmpuint(read->damaged, ==, 1);
    assert_same(read, fresh);
}

static void test_as_an_editor_saves_it(void)
{
    g_autoptr(RhLedger) ledger = rh_results_random(1, RESULTS);
    GString *text = rh_ledger_format(ledger);

    g_string_replace(g_string_prepend(text, "\xef\xbb\xbf"), "\n", "\r\n\r\n", 0);

    g_autoptr(RhLedger) read = rh_ledger_parse(text);

    g_assert_cmpuint(read->damaged, ==, 0);
    assert_same(read, ledger);
}

static void test_a_later_version_is_passed_on(void)
{
    static const char line[] = "{\"v\":2,\"type\":\"medal\"}\n";
    g_autoptr(RhLedger) ledger = rh_ledger_parse(g_string_new(line));
    g_autoptr(GString) text = rh_ledger_format(ledger);

    g_assert_cmpstr(text->str, ==, line);
}

static void test_version_one(void)
{
    g_autofree char *path = rh_test_source_path("tests/progress/format-1/ledger.jsonl");
    g_autoptr(RhLedger) ledger = rh_ledger_read(path, NULL);
    g_autoptr(RhStanding) standing = rh_standing_new(ledger, rh_games());

    g_assert_cmpuint(ledger->damaged, ==, 0);
    g_assert_cmpint(standing->totals[RH_TOTAL_GAMES], ==, 2);
    g_assert_cmpint(standing->totals[RH_TOTAL_BEST_STREAK], ==, 2);
    g_assert_cmpint(standing->totals[RH_TOTAL_DAILIES], ==, 2);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/ledger/laws-of-merging", test_laws_of_merging);
    g_test_add_func("/ledger/merging-lowers-no-total", test_merging_lowers_no_total);
    g_test_add_func("/ledger/damage-costs-one-line", test_damage_costs_one_line);
    g_test_add_func("/ledger/appending-after-a-torn-line", test_appending_after_a_torn_line);
    g_test_add_func("/ledger/as-an-editor-saves-it", test_as_an_editor_saves_it);
    g_test_add_func("/ledger/a-later-version-is-passed-on", test_a_later_version_is_passed_on);
    g_test_add_func("/ledger/version-one", test_version_one);
    return g_test_run();
}
