/* Kills a process at random moments while it saves a game. Every step that it had acknowledged
 * must be in the file, and the next process goes on from there. */
#include "log/cursor.h"
#include "log/head.h"
#include "store/fixture.h"
#include "store/game-file.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS_A_FILE = 10, LONGEST_LIFE_NS = 1500 * 1000 };

static const char *program;

/* Adds one record, which depends on the step's number alone. */
static void take_step(RhDocument *document, guint step)
{
    if (step % 11 == 10) {
        /* Longer than a page, so that the system may stop in the middle of it. */
        g_autofree char *note = g_strnfill(5000 + step, 'n');

        rh_cursor_set_note(rh_document_cursor(document), 0, note);
    } else if (step % 5 == 4 || rh_head_is_finished(rh_document_head(document))) {
        g_assert_true(rh_head_undo(rh_document_head(document)));
    } else {
        rh_fixture_play(document, 1);
    }
}

/* A timer, because the parent may not get the processor at the moment that it wants. */
static void kill_self_after(long nanoseconds)
{
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    const struct itimerspec delay = {.it_value.tv_nsec = nanoseconds};
    timer_t timer = NULL;

    g_assert_cmpint(timer_create(CLOCK_MONOTONIC, &event, &timer), ==, 0);
    g_assert_cmpint(timer_settime(timer, 0, &delay, NULL), ==, 0);
}

static G_NORETURN void write_until_killed(const RhGame *game, const char *path, guint step,
                                          guint seed)
{
    const gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
    RhDocument *document = exists ? rh_fixture_open(path) : rh_fixture_new(game);
    RhRng rng = rh_rng_seeded(seed);
    const long life = 1 + (long)rh_rng_below(&rng, LONGEST_LIFE_NS);
    /* Making the file waits for the disk, which a writer may never live to see. */
    const gboolean spared = seed % KILLS_A_FILE >= 3;

    if (!spared)
        kill_self_after(life);
    g_assert_true(exists || rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    if (spared)
        kill_self_after(life);
    for (;; step++) {
        take_step(document, step);
        g_assert_null(rh_game_file_get_save_error(rh_game_file_of(document)));
        g_assert_cmpint(write(STDOUT_FILENO, ".", 1), ==, 1);
    }
}

/* Returns how many steps the writer acknowledged. */
static guint run_writer(const RhGame *game, const char *path, guint step, guint seed)
{
    g_autofree char *numbers = g_strdup_printf("%u %u", step, seed);
    const char *const command[] = {program, "--write", game->id, path, numbers, NULL};
    g_autofree char *acknowledged = NULL;
    int status = 0;

    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &acknowledged, NULL, &status, NULL));
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return (guint)strlen(acknowledged);
}

/* Returns the steps that the file holds in the end. */
static guint kill_repeatedly(const RhGame *game, const char *path, guint first_seed)
{
    g_autoptr(RhDocument) expected = rh_fixture_new(game);
    guint step = 0;

    for (guint seed = first_seed; seed < first_seed + KILLS_A_FILE; seed++) {
        for (guint left = run_writer(game, path, step, seed); left > 0; left--)
            take_step(expected, step++);
        if (step == 0 && !g_file_test(path, G_FILE_TEST_EXISTS))
            continue;

        g_autoptr(RhDocument) saved = rh_fixture_open(path);
        g_autofree char *found = rh_fixture_portrait(saved);
        g_autofree char *portrait = rh_fixture_portrait(expected);

        /* One more step may have been saved, but not yet acknowledged. */
        if (!g_str_equal(found, portrait)) {
            take_step(expected, step++);
            g_free(portrait);
            portrait = rh_fixture_portrait(expected);
        }
        g_assert_cmpstr(rh_game_file_get_report(rh_game_file_of(saved))->damage, ==, NULL);
        g_assert_cmpstr(found, ==, portrait);
    }
    return step;
}

static void test_kills(void)
{
    const guint all_kills = (guint)rh_test_rounds(80, 400);
    const RhGame *const *game = rh_games();
    guint steps = 0;
    guint files = 0;

    for (guint kills = 0; kills < all_kills; kills += KILLS_A_FILE) {
        g_autofree char *name = g_strdup_printf("%u.roundhouse", kills);
        g_autofree char *path = rh_fixture_path(name);

        steps += kill_repeatedly(*game, path, kills);
        files += g_file_test(path, G_FILE_TEST_EXISTS);
        game = game[1] ? game + 1 : rh_games();
    }
    g_test_message("%u steps outlived %u kills", steps, all_kills);
    g_assert_cmpuint(steps, >, 0);
    /* No kill left a lock or damage that would have forced a copy. */
    g_assert_cmpuint(rh_fixture_count_files(g_get_home_dir()), ==, files);
}

int main(int argc, char **argv)
{
    if (argc == 5 && g_str_equal(argv[1], "--write")) {
        char *rest = NULL;
        const guint step = (guint)g_ascii_strtoull(argv[4], &rest, 10);

        write_until_killed(rh_games_find(argv[2], NULL), argv[3], step,
                           (guint)g_ascii_strtoull(rest, NULL, 10));
    }
    program = argv[0];
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/kills", test_kills);
    return g_test_run();
}
