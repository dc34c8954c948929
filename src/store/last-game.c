#include "store/last-game.h"

#include "platform/sandbox.h"
#include "store/files.h"
#include "store/game-file.h"

#include <glib/gstdio.h>

static RhGameFile *spared; /* weakly held */

static char *note_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "roundhouse", "open-game", NULL);
}

static char *spare_path(const char *games_folder)
{
    return g_build_filename(games_folder, ".open-game", NULL);
}

/* `file` is NULL to keep none. */
static void keep_spare_of(RhGameFile *file, const char *games_folder)
{
    g_autofree char *path = spare_path(games_folder);

    if (spared)
        rh_game_file_keep_spare(spared, NULL);
    g_set_weak_pointer(&spared, file);
    g_remove(path);
    if (file)
        rh_game_file_keep_spare(file, path);
}

void rh_last_game_remember(RhDocument *document, const char *games_folder)
{
    RhGameFile *file = document ? rh_game_file_of(document) : NULL;
    const char *path = file ? rh_game_file_get_path(file) : NULL;
    const gboolean lent = path && rh_sandbox_locate(path) == RH_PLACE_LENT;
    g_autofree char *note = note_path();
    g_autoptr(GString) noted = rh_file_read(note, 1, NULL);
    const gboolean known = path && noted && g_str_equal(noted->str, path);

    if (!known || !lent || file != spared)
        keep_spare_of(lent ? file : NULL, games_folder);
    /* A failure costs one click: the game is still listed on the home page. */
    if (!path)
        g_remove(note);
    else if (!known)
        rh_file_keep(note, path, NULL);
}

char *rh_last_game_recall(const char *games_folder)
{
    g_autofree char *note = note_path();
    g_autoptr(GString) noted = rh_file_read(note, 1, NULL);

    if (!noted)
        return NULL;
    if (g_file_test(noted->str, G_FILE_TEST_IS_REGULAR))
        return g_strdup(noted->str);

    g_autofree char *spare = spare_path(games_folder);

    if (!g_file_test(spare, G_FILE_TEST_IS_REGULAR))
        return NULL;

    char *path = rh_file_move_into(spare, games_folder, "resumed" RH_FILE_SUFFIX, NULL);

    if (path)
        rh_file_keep(note, path, NULL);
    return path;
}
