/* Input at each limit opens, and input past it is refused with the limit's name. */
#include "log/cursor.h"
#include "log/head.h"
#include "store/files.h"
#include "store/limit-files.h"
#include "support/documents.h"

#include <glib/gstdio.h>

static void test_each_limit(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("input");

    for (const RhLimit *limit = rh_limits; limit->name; limit++) {
        if (g_str_equal(limit->name, "content") && !game->content)
            continue;
        /* The largest files are slow to write, and their limit does not depend on the game. */
        if (g_str_equal(limit->name, "log") && game != rh_games()[0] && !rh_test_is_long())
            continue;
        for (gsize excess = 0; excess <= 1; excess++) {
            limit->write(game, path, excess);

            g_autofree char *refusal = limit->read(game, path);

            if (excess)
                rh_fixture_assert_contains(refusal, limit->refusal);
            else
                g_assert_cmpstr(refusal, ==, NULL);
            g_assert_cmpint(g_unlink(path), ==, 0);
        }
    }
}

static void test_endless_input(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(rh_file_read_content("/dev/zero", &error));
    g_assert_error(error, RH_ERROR, RH_ERROR_LIMIT);
}

/* A game never writes a file that it could not open again. */
static void test_play_stops_at_the_limit(void)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");

    rh_limits_write_padded_log(rh_games()[0], path, RH_MAX_LOG_BYTES - 1000);

    g_autoptr(RhDocument) document = rh_fixture_open(path);
    g_autofree char *note = g_strnfill(1000, 'n');
    const RhAction action = rh_fixture_pick(document, 0);
    RhRefusal why;

    g_assert_false(rh_test_document_play(document, &action, &why));
    g_assert_cmpstr(why.code, ==, RH_REFUSAL_LOG_FULL);
    rh_fixture_assert_contains(why.message, "64 MiB");
    rh_cursor_set_note(rh_document_cursor(document), 0, note);
    g_assert_null(rh_event_log_get_note(rh_document_get_log(document), 0));
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_true(rh_head_is_given_up(rh_document_head(document)));
    rh_fixture_assert_holds(path, document);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("each-limit", test_each_limit);
    g_test_add_func("/endless-input", test_endless_input);
    g_test_add_func("/play-stops-at-the-limit", test_play_stops_at_the_limit);
    return g_test_run();
}
