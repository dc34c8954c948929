#include "app/resume.h"

#include <glib/gstdio.h>

static char *note_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "roundhouse", "open-game", NULL);
}

void rh_resume_remember(const char *path)
{
    g_autofree char *note = note_path();
    g_autofree char *folder = g_path_get_dirname(note);

    /* A failure costs one click: the game is still listed on the home page. */
    if (!path)
        g_remove(note);
    else if (g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents_full(note, path, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

char *rh_resume_recall(void)
{
    g_autofree char *note = note_path();
    g_autofree char *path = NULL;

    if (!g_file_get_contents(note, &path, NULL, NULL) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    return g_steal_pointer(&path);
}
