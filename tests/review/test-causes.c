/* The causes that recur over a player's games. */
#include "games/registry.h"
#include "progress/causes.h"
#include "store/files.h"
#include "support/support.h"

static const RhGame *game(void)
{
    return rh_games_find("station-master", NULL);
}

static char *path_of_file(void)
{
    return g_build_filename(g_get_user_data_dir(), "causes.ini", NULL);
}

/* Each collision costs 10, and each car that is not delivered 3. */
static void keep(const char *key, guint collisions, guint undelivered)
{
    g_autofree char *path = path_of_file();
    RhLesson lesson = {0};

    if (collisions > 0)
        lesson.causes[lesson.cause_count++] = (RhCauseTotal){
            rh_cause_find(game()->evaluator, "collision"), collisions, 10.0 * collisions};
    if (undelivered > 0)
        lesson.causes[lesson.cause_count++] = (RhCauseTotal){
            rh_cause_find(game()->evaluator, "undelivered"), undelivered, 3.0 * undelivered};
    g_assert_true(rh_causes_keep(path, game(), key, &lesson, NULL));
}

/* As "reviewed: cause games cost drift, …". */
static void assert_recurring(const char *played, const char *expected)
{
    static const char *const drifts[] = {"unknown", "falling", "steady", "rising"};
    g_autofree char *path = path_of_file();
    g_auto(GStrv) keys = g_strsplit(played, " ", -1);
    guint reviewed = 0;
    g_autoptr(GArray) found =
        rh_causes_find_recurring(path, game(), (const char *const *)keys, &reviewed);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%u:", reviewed);
    for (guint i = 0; i < found->len; i++) {
        const RhRecurring *entry = &g_array_index(found, RhRecurring, i);

        g_string_append_printf(text, " %s %u %g %s", entry->cause->id, entry->games, entry->cost,
                               drifts[entry->drift]);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_drift(void)
{
    assert_recurring("a", "0:");
    /* They count in the order of play, whatever the order of review. */
    keep("d", 0, 3);
    keep("a", 2, 1);
    keep("b", 1, 0);
    keep("c", 0, 2);
    keep("clean", 0, 0);
    assert_recurring("a unreviewed b", "2: collision 2 30 unknown");
    assert_recurring("a b c d", "4: collision 2 30 falling undelivered 3 18 rising");
    assert_recurring("a c b d clean", "5: collision 2 30 falling undelivered 3 18 rising");
    assert_recurring("a c d b", "4: collision 2 30 falling undelivered 3 18 steady");
}

static void test_only_the_latest_are_kept(void)
{
    g_autoptr(GString) all = g_string_new(NULL);

    for (int i = 0; i < 35; i++) {
        g_autofree char *key = g_strdup_printf("game%d", i);

        keep(key, 1, 0);
        g_string_append_printf(all, " %s", key);
    }
    assert_recurring(all->str + 1, "10: collision 10 100 steady");
    assert_recurring("game0 game4 game5", "1:");
}

static void test_damage(void)
{
    g_autofree char *path = path_of_file();

    g_assert_true(rh_file_keep(path,
                               "[station-master]\r\na=later 1 4;collision 1 9;fares x 2;;\r\n"
                               "b=collision 2 11;fares 1 nan;fares\r\n",
                               NULL));
    assert_recurring("a b", "2: collision 2 20 unknown");
    g_assert_true(rh_file_keep(path, "not a key file", NULL));
    assert_recurring("a b", "0:");
    keep("a", 1, 0);
    assert_recurring("a b", "1:");
}

static void test_format_1(void)
{
    g_autofree char *fixture = rh_test_source_path("tests/review/format-1/causes.ini");
    g_autofree char *path = path_of_file();
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(fixture, &text, NULL, NULL));
    g_assert_true(rh_file_keep(path, text, NULL));
    keep("next", 1, 1);
    assert_recurring("b7437401b57c0fc6 next", "2: collision 2 21 unknown undelivered 2 8 unknown");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/causes/drift", test_drift);
    rh_test_add_at_home("/causes/latest", test_only_the_latest_are_kept);
    rh_test_add_at_home("/causes/damage", test_damage);
    rh_test_add_at_home("/causes/format-1", test_format_1);
    return g_test_run();
}
