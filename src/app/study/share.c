#include "app/study/share.h"

#include "app/navigator.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "store/files.h"
#include "store/game-file.h"

#include <errno.h>

#define DOCUMENT_KEY "rh-shared-document"

/* No game's file is larger. */
enum { MAX_FILE_MIB = 256 };

static const char *path_of(RhDocument *document)
{
    return rh_game_file_get_path(rh_game_file_of(document));
}

static GString *read_file(RhDocument *document, GError **error)
{
    if (!rh_game_file_flush(rh_game_file_of(document), error))
        return NULL;
    return rh_file_read(path_of(document), MAX_FILE_MIB, error);
}

static char *name_of(RhDocument *document)
{
    g_autofree char *name = g_filename_display_basename(path_of(document));

    return g_strconcat(name, g_str_has_suffix(name, RH_FILE_SUFFIX) ? NULL : RH_FILE_SUFFIX, NULL);
}

gboolean rh_share_can_save(RhDocument *document)
{
    return path_of(document) != NULL;
}

static void save_to(gpointer widget, const char *path)
{
    RhDocument *document = g_object_get_data(widget, DOCUMENT_KEY);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) bytes = read_file(document, &error);

    /* Replacing the game's own file would take its lock from under it. */
    if (bytes && (rh_file_is_same(path, path_of(document)) ||
                  rh_file_replace(path, bytes->str, bytes->len, &error)))
        rh_tell(widget, _("Saved"));
    else
        rh_show_error(widget, _("Cannot Save"), error->message);
}

void rh_share_save(GtkWidget *widget, RhDocument *document)
{
    g_autofree char *name = name_of(document);

    g_object_set_data(G_OBJECT(widget), DOCUMENT_KEY, document);
    rh_ask_file(widget, _("Save the Game File"), NULL, name, save_to);
}

void rh_share_copy_seed(GtkWidget *widget, RhDocument *document)
{
    g_autofree char *seed =
        g_strdup_printf("%" G_GUINT64_FORMAT, rh_document_get_setup(document)->seed);
    /* Translators: %s is the number that a game is dealt from. */
    g_autofree char *news = g_strdup_printf(_("Copied %s"), seed);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), seed);
    rh_tell(widget, news);
}

gboolean rh_share_is_outside(RhDocument *document)
{
    g_autofree char *folder = path_of(document) ? g_path_get_dirname(path_of(document)) : NULL;

    return folder && !g_str_equal(folder, rh_library_get_folder(rh_library()));
}

/* Returns the copy's path. A file that was added before is not added again. */
static char *copy_into_library(RhDocument *document, GError **error)
{
    const char *folder = rh_library_get_folder(rh_library());
    g_autoptr(GString) bytes = read_file(document, error);
    g_autofree char *name = name_of(document);
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    g_autoptr(GString) there = rh_file_read(wanted, MAX_FILE_MIB, NULL);
    g_autofree char *path = rh_file_find_free_path(wanted);

    if (!bytes)
        return NULL;
    if (there && there->len >= bytes->len && memcmp(there->str, bytes->str, bytes->len) == 0)
        return g_steal_pointer(&wanted);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        rh_file_fail(errno, error);
        return NULL;
    }
    return rh_file_replace(path, bytes->str, bytes->len, error) ? g_steal_pointer(&path) : NULL;
}

void rh_share_add_to_library(GtkWidget *widget, RhDocument *document)
{
    RhNavigator *window = rh_navigator_of(widget);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = copy_into_library(document, &error);

    if (!path) {
        rh_show_error(widget, _("Cannot Add to the Library"), error->message);
        return;
    }
    rh_library_load(rh_library());
    rh_navigator_open(window, path, TRUE);
    rh_toast(GTK_WIDGET(window), _("Added to the library"));
}
