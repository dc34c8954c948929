#include "app/study/export.h"

#include "app/board/board.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "draw/registry.h"
#include "engine/language.h"
#include "export/export.h"
#include "log/labels.h"

typedef struct {
    RhDocument *document; /* which the owner holds */
    RhExportFormat format;
} Question;

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) window = data;
    g_autoptr(GError) error = NULL;
    const gboolean written = rh_export_write_finish(result, &error);

    g_application_release(g_application_get_default());
    if (!gtk_widget_get_visible(window))
        return;
    if (written)
        rh_toast(window, _("Exported"));
    else
        rh_show_error(window, _("Cannot Export"), error->message);
}

static void path_chosen_cb(gpointer owner, const char *path)
{
    const Question *question = g_object_get_data(owner, "rh-export");
    const RhOptions preferences =
        rh_settings_get_preferences(rh_painter_for(rh_document_get_game(question->document)));
    RhExportFormat format = question->format;

    /* A suffix that was typed outranks the menu. */
    if (!rh_export_format_of(path, &format, NULL))
        format = question->format;

    RhExportRequest request = rh_export_request(question->document, format);

    request.preferences = &preferences;
    request.theme = rh_current_theme();
    rh_toast(owner, _("Exporting…"));
    g_application_hold(g_application_get_default());
    rh_export_write_async(question->document, &request, path, NULL, written_cb,
                          g_object_ref(gtk_widget_get_root(owner)));
}

void rh_export_ask(GtkWidget *owner, RhDocument *document, const char *format)
{
    const char *title = rh_document_get_title(document);
    g_autofree char *day = g_date_time_format(rh_document_get_started(document), "%F");
    g_autofree char *name =
        title ? g_strdup_printf("%.80s.%s", title, format)
              : g_strdup_printf("%s-%s.%s", rh_document_get_game(document)->id, day, format);
    g_autofree char *safe = g_utf8_make_valid(g_strdelimit(name, "/\\\n", '-'), -1);
    Question question = {document};

    if (!rh_export_format_of(safe, &question.format, NULL))
        return;
    g_object_set_data_full(G_OBJECT(owner), "rh-export", g_memdup2(&question, sizeof question),
                           g_free);
    rh_ask_file(owner, _("Export"), NULL, safe, path_chosen_cb);
}
