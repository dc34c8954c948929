/* Export and import of the profile, from the window. */
#include "app/progress/parts.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

static char *describe(const RhTransfer *transfer, RhTransferKind kind)
{
    g_autofree char *results =
        g_strdup_printf(ngettext("%u result", "%u results", transfer->results), transfer->results);
    g_autofree char *games = g_strdup_printf(
        ngettext("%u saved game", "%u saved games", transfer->games), transfer->games);
    GString *text = g_string_new(NULL);

    if (kind == RH_TRANSFER_CSV)
        g_string_printf(text, _("Exported: %s."), results);
    else
        g_string_printf(text,
                        kind == RH_TRANSFER_IMPORT ? _("Added: %1$s and %2$s.")
                                                   : _("Exported: %1$s and %2$s."),
                        results, games);
    if (transfer->left_out > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               ngettext("%u unreadable file was left out.",
                                        "%u unreadable files were left out.", transfer->left_out),
                               transfer->left_out);
    }
    return g_string_free(text, FALSE);
}

static RhTransferKind kind_of(gpointer widget)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(widget), "rh-transfer"));
}

static void done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) window = data;
    g_autoptr(GError) error = NULL;
    RhTransfer transfer = {0};
    const gboolean done = rh_profile_transfer_finish(result, &transfer, &error);
    g_autofree char *text = describe(&transfer, kind_of(window));

    g_application_release(g_application_get_default());
    if (!gtk_widget_get_visible(window))
        return;
    if (done)
        rh_toast(window, text);
    else
        rh_show_error(
            window, kind_of(window) == RH_TRANSFER_IMPORT ? _("Cannot Import") : _("Cannot Export"),
            error->message);
}

static void chosen_cb(gpointer window, const char *path)
{
    g_application_hold(g_application_get_default());
    rh_profile_transfer_async(rh_profile(), kind_of(window), path, done_cb, g_object_ref(window));
}

void rh_transfer_ask(GtkWidget *owner, RhTransferKind kind)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(owner));
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_autofree char *name = g_strconcat("roundhouse-", rh_day_text(rh_day_today()).text,
                                        kind == RH_TRANSFER_CSV ? ".csv" : RH_ARCHIVE_SUFFIX, NULL);

    g_object_set_data(G_OBJECT(window), "rh-transfer", GINT_TO_POINTER(kind));
    gtk_file_filter_set_name(filter, _("Roundhouse profiles"));
    gtk_file_filter_add_suffix(filter, &RH_ARCHIVE_SUFFIX[1]);
    if (kind == RH_TRANSFER_IMPORT)
        rh_ask_file(window, _("Import a Profile"), filter, NULL, chosen_cb);
    else
        rh_ask_file(window, _("Export"), NULL, name, chosen_cb);
}
