#include "app/study/export.h"

#include "app/announce.h"
#include "app/board/board.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "draw/registry.h"
#include "engine/language.h"
#include "export/export.h"
#include "log/labels.h"

enum { PROGRESS_EVERY_MS = 150 };

typedef struct {
    RhDocument *document; /* which the owner holds */
    RhExportFormat format;
} Question;

/* An export under way, and the toast that says how far it has come. */
typedef struct {
    GtkWidget *window;
    AdwToast *toast;
    GCancellable *cancellable;
    int step;    /* an RhExportStep; set atomically, by the export's thread */
    int percent; /* likewise */
    RhExportStep step_shown;
    guint timer;
} Progress;

static void progress_cb(RhExportStep step, double share, gpointer data)
{
    Progress *progress = data;

    g_atomic_int_set(&progress->percent, (int)(100 * share));
    g_atomic_int_set(&progress->step, step);
}

static gboolean show_progress_cb(gpointer data)
{
    Progress *progress = data;
    const RhExportStep step = g_atomic_int_get(&progress->step);
    g_autofree char *text = g_strdup_printf(
        step == RH_EXPORT_WRITING ? _("Exporting… %d%%") : _("Exported. Adding the review… %d%%"),
        g_atomic_int_get(&progress->percent));

    gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(progress->toast)), text);
    if (step != progress->step_shown) {
        progress->step_shown = step;
        /* Translators: a button that leaves an exported page without its review. */
        adw_toast_set_button_label(progress->toast, _("_Skip"));
        rh_announce(progress->window, text);
    }
    return G_SOURCE_CONTINUE;
}

static Progress *start_progress(GtkWidget *owner)
{
    Progress *progress = g_new(Progress, 1);

    *progress = (Progress){g_object_ref(GTK_WIDGET(gtk_widget_get_root(owner))),
                           g_object_ref(rh_toast(owner, _("Exporting…"))), g_cancellable_new()};
    adw_toast_set_timeout(progress->toast, 0);
    adw_toast_set_button_label(progress->toast, _("_Cancel"));
    g_signal_connect_object(progress->toast, "button-clicked", G_CALLBACK(g_cancellable_cancel),
                            progress->cancellable, G_CONNECT_SWAPPED);
    progress->timer = g_timeout_add(PROGRESS_EVERY_MS, show_progress_cb, progress);
    g_application_hold(g_application_get_default());
    return progress;
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Progress *progress = data;
    g_autoptr(GtkWidget) window = progress->window;
    g_autoptr(AdwToast) toast = progress->toast;
    g_autoptr(GCancellable) cancellable = progress->cancellable;
    g_autoptr(GError) error = NULL;
    const gboolean written = rh_export_write_finish(result, &error);
    const gboolean cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_source_remove(progress->timer);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_visible(window))
        return;
    /* This takes the place of the other toast. */
    if (written)
        rh_toast(window, _("Exported"));
    else if (progress->step == RH_EXPORT_ADDING_REVIEW)
        rh_toast(window, _("Exported without the review"));
    else if (!cancelled)
        rh_toast(window, _("Cannot Export"));
    if (!written && !cancelled)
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
    request.starts_at_position = TRUE;

    Progress *progress = start_progress(owner);

    rh_export_write_async(question->document, &request, path, progress_cb, progress->cancellable,
                          written_cb, progress);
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
