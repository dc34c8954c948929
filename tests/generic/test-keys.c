/* Games that take their chance from a key save, open and verify, and give the key to nobody. */
#include "support/family.h"

#include "platform/random.h"
#include "support/documents.h"
#include "support/support.h"

enum { ACTIONS = 40 };

/* Always the same, so that every run plays the same games. */
static RhSetup *new_keyed(const RhGame *game)
{
    g_autoptr(RhSetup) seeded = rh_test_setup(game, 1, NULL);
    RhKey key;

    for (gsize i = 0; i < sizeof key; i++)
        ((guint8 *)&key)[i] = (guint8)(37 * i + 11);
    return rh_setup_with_key(seeded, &key);
}

static RhSetup *new_keyed_at_random(void)
{
    g_autoptr(RhSetup) seeded = rh_test_setup(rh_games()[0], 1, NULL);
    RhKey key = {{0}};

    rh_random_fill(&key, sizeof key);
    return rh_setup_with_key(seeded, &key);
}

static char *game_path(void)
{
    return g_build_filename(g_get_home_dir(), "game" RH_FILE_SUFFIX, NULL);
}

/* Plays the same actions at random in a document and in a state. */
static void play(RhDocument *document, RhState *state)
{
    const RhGame *game = rh_document_get_setup(document)->game;
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) plan = {0};

    for (int i = 0; i < ACTIONS && game->to_act(state) != RH_NO_SEAT; i++) {
        rh_bot_decide(game, &rh_random_bot, state, &search, &plan);
        if (plan.len == 0)
            return;
        g_assert_true(rh_test_document_play(document, &plan.items[0], NULL));
        g_assert_true(rh_game_play(game, state, &plan.items[0], NULL, NULL));
    }
}

/* The text of a file with some actions in it. */
static char *save(RhSetup *setup, RhState *state)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = game_path();
    RhDocument *document =
        rh_store_new_game(setup, (RhSeat[RH_MAX_SEATS]){{0}}, NULL, NULL, &error);
    char *text = NULL;

    g_assert_no_error(error);
    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    play(document, state);
    g_object_unref(document);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void assert_verifies(const char *path, guint least_actions)
{
    g_autoptr(GError) error = NULL;
    RhFileReport report;

    rh_test_document_verify(path, rh_games(), &report, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(report.actions, >=, least_actions);
    g_assert_cmpuint(report.replayed, ==, report.actions);
}

static void test_saves_and_goes_on(gconstpointer game)
{
    g_autoptr(RhSetup) setup = new_keyed(game);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autofree char *text = save(setup, state);
    g_autofree char *path = game_path();
    RhDocument *opened = rh_store_open(path, rh_games(), NULL);
    const RhSetup *read = rh_document_get_setup(opened);

    g_assert_nonnull(strstr(text, "\"format\":2,"));
    g_assert_null(strstr(text, "\"seed\""));
    g_assert_false(rh_setup_has_seed(read));
    g_assert_cmpmem(read->key, sizeof *read->key, setup->key, sizeof *setup->key);
    g_assert_cmpuint(read->seed, ==, setup->seed);
    play(opened, state);
    g_object_unref(opened);
    assert_verifies(path, 1);
}

static void test_seeded_games_keep_format_1(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(rh_games()[0], 7, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autofree char *text = save(setup, state);

    g_assert_nonnull(strstr(text, "\"format\":1,"));
    g_assert_nonnull(strstr(text, "\"seed\":7,"));
    g_assert_null(strstr(text, "\"key\""));
}

static void assert_refused(const char *text, const char *from, const char *to, const char *cause)
{
    g_autoptr(GString) changed = g_string_new(text);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = game_path();

    g_assert_cmpuint(g_string_replace(changed, from, to, 1), ==, 1);
    g_assert_true(g_file_set_contents(path, changed->str, -1, NULL));
    g_assert_false(rh_test_document_verify(path, rh_games(), NULL, &error));
    if (!strstr(error->message, cause))
        g_error("“%s” does not say “%s”", error->message, cause);
}

static void test_bad_first_lines(void)
{
    g_autoptr(RhSetup) setup = new_keyed(rh_games()[0]);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autofree char *text = save(setup, state);
    g_autofree char *key = rh_key_format(setup->key);
    g_autofree char *other = rh_key_format(&(RhKey){{0}});

    assert_refused(text, key, other, "not what the rules give");
    assert_refused(text, key, key + 1, "64 hexadecimal digits");
    assert_refused(text, "\"key\"", "\"yek\"", "“key”");
    assert_refused(text, "\"format\":2", "\"format\":1", "“seed”");
    assert_refused(text, "\"format\":2", "\"format\":3", "newer Roundhouse");
}

static void test_generators_are_unrelated(void)
{
    g_autoptr(RhSetup) setup = new_keyed_at_random();
    g_autoptr(RhSetup) another = new_keyed_at_random();
    g_autoptr(RhSetup) seeded = rh_setup_with_seed(setup, setup->seed);
    const RhRng bot = rh_setup_rng(setup, 1);

    g_assert_cmpuint(setup->seed, !=, another->seed);
    g_assert_cmpuint(rh_setup_chance(setup).seed, ==, RH_NO_SEED);
    g_assert_true(rh_setup_has_seed(seeded));
    g_assert_cmpmem(&bot.key, sizeof bot.key, &(RhKey){{0}}, sizeof(RhKey));
    g_assert_cmpuint(bot.state, ==, rh_setup_rng(setup, 1).state);
    g_assert_cmpuint(bot.state, !=, rh_setup_rng(setup, 2).state);
    g_assert_cmpuint(bot.state, !=, rh_setup_rng(another, 1).state);
    g_assert_cmpuint(bot.state, !=, rh_setup_rng(seeded, 1).state);
    g_assert_cmpuint(rh_setup_rng(seeded, 1).state, ==, rh_rng_derived(seeded->seed, 1).state);
}

/* Files that `roundhouse-cli play --seed system` wrote. They are never written again. */
static void test_format_2(gconstpointer id)
{
    g_autofree char *relative = g_strconcat("tests/generic/format-2/", id, RH_FILE_SUFFIX, NULL);
    g_autofree char *path = rh_test_source_path(relative);

    assert_verifies(path, 20);
}

int main(int argc, char **argv)
{
    static const char *const kept[] = {"klondike", "station-master", "wizard"};

    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/keys/saves-and-goes-on/", (*game)->id, NULL);

        if (rh_test_leads_family(*game))
            rh_test_add_data_at_home(path, *game, test_saves_and_goes_on);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++) {
        g_autofree char *path = g_strconcat("/keys/format-2/", kept[i], NULL);

        g_test_add_data_func(path, kept[i], test_format_2);
    }
    rh_test_add_at_home("/keys/seeded-games-keep-format-1", test_seeded_games_keep_format_1);
    rh_test_add_at_home("/keys/bad-first-lines", test_bad_first_lines);
    g_test_add_func("/keys/generators-are-unrelated", test_generators_are_unrelated);
    return g_test_run();
}
