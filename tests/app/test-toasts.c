/* Toasts, and the one that shows an export's progress. */
#include "app/rig.h"
#include "app/study/export.h"
#include "app/widgets/helpers.h"
#include "export/export.h"
#include "games/registry.h"
#include "log/head.h"

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static gboolean overdue_cb(gpointer data)
{
    g_error("the toast has outstayed its timeout");
    return G_SOURCE_REMOVE;
}

static void test_a_late_timeout_is_heeded(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);
    g_autoptr(AdwToast) toast = g_object_ref(rh_toast(GTK_WIDGET(window), "Brief"));
    gboolean dismissed = FALSE;

    g_assert_nonnull(rh_rig_find_label(window, "Brief"));
    g_signal_connect_swapped(toast, "dismissed", G_CALLBACK(raise_flag), &dismissed);
    adw_toast_set_timeout(toast, 1);

    /* Before the usual five seconds. After a stall both are due, and the toast's timer goes first.
     */
    const guint limit = g_timeout_add_full(G_PRIORITY_LOW, 3000, overdue_cb, NULL, NULL);

    while (!dismissed)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(limit);
    rh_rig_close(window);
}

/* ---- A real export, whose thread waits at one step until a button has been pressed ---- */

static struct {
    const char *path;
    RhExportStep held_at;
    int released; /* atomic */
    gboolean ended;
    RhExportProgress progress;
    GAsyncReadyCallback callback;
} watched;

static void hold_cb(RhExportStep step, double share, gpointer data)
{
    watched.progress(step, share, data);
    while (step == watched.held_at && !g_atomic_int_get(&watched.released))
        g_usleep(1000);
}

static void ended_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    watched.callback(source, result, data);
    watched.ended = TRUE;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
__typeof__(rh_ask_file) __wrap_rh_ask_file;
__typeof__(rh_export_write_async) __real_rh_export_write_async, __wrap_rh_export_write_async;

void __wrap_rh_ask_file(GtkWidget *owner, const char *title, GtkFileFilter *filter,
                        const char *name, RhTextChosen done)
{
    done(owner, watched.path);
}

void __wrap_rh_export_write_async(RhDocument *document, const RhExportRequest *request,
                                  const char *path, RhExportProgress progress,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer data)
{
    RhExportRequest hasty = *request;

    /* So that any review counts as slow. */
    hasty.patience_ms = 0;
    watched.progress = progress;
    watched.callback = callback;
    __real_rh_export_write_async(document, &hasty, path, hold_cb, cancellable, ended_cb, data);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static RhWindow *export_and_press(const char *path, RhExportStep step, const char *button)
{
    g_autoptr(RhDocument) document = rh_rig_new_game(rh_games_find("freecell", NULL), 3, NULL);
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    watched.path = path;
    watched.held_at = step;
    watched.released = watched.ended = FALSE;
    rh_export_ask(GTK_WIDGET(window), document, "html");
    rh_rig_await_label(window, button);
    g_signal_emit_by_name(
        gtk_widget_get_ancestor(GTK_WIDGET(rh_rig_find_label(window, button)), GTK_TYPE_BUTTON),
        "clicked");
    g_atomic_int_set(&watched.released, TRUE);
    while (!watched.ended)
        g_main_context_iteration(NULL, TRUE);
    return window;
}

static void test_cancel_leaves_the_old_file(void)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "cancelled.html", NULL);
    g_autofree char *page = NULL;

    g_assert_true(g_file_set_contents(path, "An older page", -1, NULL));

    RhWindow *window = export_and_press(path, RH_EXPORT_WRITING, "Cancel");

    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    g_assert_cmpstr(page, ==, "An older page");
    g_assert_null(rh_rig_find_label(window, "Exported"));
    g_assert_null(rh_rig_find_label(window, "Cannot Export"));
    while (rh_rig_find_label(window, "Exporting"))
        rh_rig_frame(window);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 1);
    rh_rig_close(window);
}

static void test_skip_keeps_the_page(void)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "skipped.html", NULL);
    g_autofree char *page = NULL;
    RhWindow *window = export_and_press(path, RH_EXPORT_ADDING_REVIEW, "Skip");

    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    g_assert_nonnull(strstr(page, "</html>"));
    g_assert_nonnull(rh_rig_find_label(window, "Exported without the review"));
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 1);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    /* A toast's buttons then work at once. */
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    g_test_add_func("/toasts/export/cancel", test_cancel_leaves_the_old_file);
    g_test_add_func("/toasts/export/skip", test_skip_keeps_the_page);
    g_test_add_func("/toasts/late-timeout", test_a_late_timeout_is_heeded);
    return g_test_run();
}
