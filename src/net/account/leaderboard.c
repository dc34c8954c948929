#include "net/account/leaderboard.h"

#include "engine/game.h"
#include "engine/json.h"
#include "net/account/login.h"
#include "net/foreign-text.h"
#include "progress/archive.h"
#include "progress/paging.h"
#include "store/files.h"
#include "store/format/format.h"

#include <glib/gstdio.h>

enum { MOST_ROWS = 200, LONGEST_NAME = 32, LONGEST_OPTIONS = 200, NAME_DIGITS = 16 };

char *rh_leaderboard_path(const RhBoardChoice *choice)
{
    g_autofree char *options =
        g_uri_escape_string(choice->options ? choice->options : "", NULL, FALSE);

    return g_strdup_printf("api/leaderboard?game=%s&by=%s&date=%s&options=%s", choice->game->id,
                           choice->by_time ? "time" : "score",
                           choice->day ? rh_day_text(choice->day).text : "", options);
}

static void clear_row(gpointer data)
{
    RhBoardRow *row = data;

    g_free(row->name);
    g_free(row->options);
    g_free(row->game_path);
}

static int number_or(JsonObject *object, const char *key, int least, int fallback)
{
    gint64 number = 0;

    return rh_json_get_int(object, key, least, G_MAXINT, &number, NULL) ? (int)number : fallback;
}

static gboolean add_row(GArray *rows, JsonNode *node, gboolean by_time)
{
    JsonObject *player = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    JsonObject *entry = player && by_time ? rh_json_get_object(player, "time_entry", NULL) : NULL;

    if (player && !entry)
        entry = rh_json_get_object(player, "score_entry", NULL);
    if (!entry)
        return FALSE;

    const char *id = rh_json_get_text(entry, "id", NULL);
    g_autofree char *escaped = id ? g_uri_escape_string(id, NULL, FALSE) : NULL;
    const RhBoardRow row = {
        .place = number_or(player, "place", 1, 0),
        .name = rh_foreign_text(rh_json_get_text(player, "display_name", NULL), LONGEST_NAME),
        .is_you = rh_page_is_set(player, "you"),
        .seconds = number_or(player, "best_time_secs", 0, -1),
        .score = number_or(player, "best_score", -G_MAXINT, 0),
        .options = rh_foreign_text(rh_json_get_text(entry, "options", NULL), LONGEST_OPTIONS),
        .undos = number_or(entry, "undos", 0, 0),
        .hints = number_or(entry, "hints", 0, 0),
        .game_path = id && rh_page_is_set(entry, "open")
                         ? g_strconcat("api/leaderboard/games/", escaped, NULL)
                         : NULL,
    };

    g_array_append_val(rows, row);
    return TRUE;
}

GArray *rh_leaderboard_read(JsonNode *answer, gboolean by_time)
{
    JsonArray *list = JSON_NODE_HOLDS_ARRAY(answer) ? json_node_get_array(answer) : NULL;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(RhBoardRow));

    g_array_set_clear_func(rows, clear_row);
    for (guint i = 0; list && i < MIN(json_array_get_length(list), MOST_ROWS); i++) {
        if (!add_row(rows, json_array_get_element(list, i), by_time))
            return NULL;
    }
    return list ? g_steal_pointer(&rows) : NULL;
}

char *rh_leaderboard_keep_game(GBytes *log, const char *title, GError **error)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_cache_dir(), "roundhouse", "leaderboard", NULL);
    g_autoptr(GPtrArray) earlier = rh_archive_list_games(folder);
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(log, NULL), (gssize)g_bytes_get_size(log));
    RhDigest id;

    if (!rh_copy_identify(text, &id)) {
        rh_login_reject_answer(error);
        return NULL;
    }
    rh_json_append_string(g_string_append(text, "{\"type\":\"title\",\"text\":"), title);
    g_string_append(text, "}\n");
    for (guint i = 0; i < earlier->len; i++)
        g_unlink(earlier->pdata[i]);

    g_autofree char *path = g_strdup_printf("%s/%.*s" RH_FILE_SUFFIX, folder, NAME_DIGITS, id.text);

    if (!rh_file_keep(path, text->str, error))
        return NULL;
    /* So that notes and variations go into a copy in the library, where they last. */
    g_chmod(path, 0400);
    return g_steal_pointer(&path);
}
