#include "app/account/service.h"

#include "app/navigator.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "store/game-file.h"

enum { LONGEST_EXIT_MS = 5000 };

static RhAccount *account;
static RhSyncer *syncer;
static guint exit_timer;
static gboolean was_signed_in;

RhAccount *rh_account(void)
{
    rh_account_resume(account);
    return account;
}

RhSyncer *rh_syncer(void)
{
    return syncer;
}

/* It stays until it is dismissed, as the player may be looking elsewhere. */
static void tell(const char *text, const char *button, const char *action)
{
    RhNavigator *window = rh_navigator_active();

    if (window)
        g_object_set(rh_toast(GTK_WIDGET(window), text), "timeout", 0, "button-label", button,
                     "action-name", action, NULL);
}

static void reopen_if_brought_on(RhNavigator *window, const RhSyncReport *report)
{
    RhDocument *document = rh_navigator_get_document(window);
    g_autofree char *path =
        document ? g_strdup(rh_game_file_get_path(rh_game_file_of(document))) : NULL;

    if (!path || !g_ptr_array_find_with_equal_func(report->brought_on, path, g_str_equal, NULL))
        return;

    g_autoptr(GVariant) mode = g_action_group_get_action_state(G_ACTION_GROUP(window), "mode");

    g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
    rh_navigator_open(window, path, mode && g_str_equal(g_variant_get_string(mode, NULL), "study"));
    rh_tell(GTK_WIDGET(window), _("This game now stands as you left it on another computer."));
}

static void synced_cb(RhSyncer *source, const RhSyncReport *report, GtkApplication *application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    g_autofree char *parted = rh_sync_report_describe_parted(report);

    for (const GList *link = windows; link; link = link->next) {
        if (RH_IS_NAVIGATOR(link->data))
            reopen_if_brought_on(link->data, report);
    }
    if (parted)
        tell(parted, _("Library"), "win.library");
}

static gboolean is_busy(void)
{
    return rh_syncer_get_status(syncer).is_running || rh_account_get_status(account).is_saving;
}

static void exit_cb(gpointer application)
{
    exit_timer = 0;
    g_application_release(application);
}

static void exit_if_done(GtkApplication *application)
{
    if (!exit_timer || is_busy())
        return;
    g_source_remove(exit_timer);
    exit_cb(application);
}

/* The last window has gone already, so nobody waits for this. */
static void window_removed_cb(GtkApplication *application)
{
    if (gtk_application_get_windows(application) || exit_timer || !syncer)
        return;
    if (rh_syncer_get_status(syncer).has_unsent)
        rh_syncer_sync_now(syncer);
    if (!is_busy())
        return;
    g_application_hold(G_APPLICATION(application));
    exit_timer = g_timeout_add_once(LONGEST_EXIT_MS, exit_cb, application);
}

static void activity_cb(GtkWindow *window)
{
    if (syncer && gtk_window_is_active(window))
        rh_syncer_freshen(syncer);
}

static void window_added_cb(GtkApplication *application, GtkWindow *window)
{
    g_signal_connect(window, "notify::is-active", G_CALLBACK(activity_cb), NULL);
}

static void account_changed_cb(GtkApplication *application)
{
    const RhAccountStatus status = rh_account_get_status(account);

    if (was_signed_in && status.state == RH_ACCOUNT_SIGNED_OUT && status.trouble)
        tell(_("Sync has stopped, as you are no longer signed in."), _("Sign In"), "app.account");
    was_signed_in = status.state != RH_ACCOUNT_SIGNED_OUT;
    exit_if_done(application);
}

void rh_account_service_start(GtkApplication *application)
{
    g_autofree char *folder = g_path_get_dirname(rh_library_get_folder(rh_library()));

    account = rh_account_new(folder);
    syncer = rh_syncer_new(account, rh_profile(), rh_library());
    g_signal_connect_swapped(account, "changed", G_CALLBACK(account_changed_cb), application);
    g_signal_connect_swapped(syncer, "changed", G_CALLBACK(exit_if_done), application);
    g_signal_connect(syncer, "synced", G_CALLBACK(synced_cb), application);
    g_signal_connect(application, "window-added", G_CALLBACK(window_added_cb), NULL);
    g_signal_connect(application, "window-removed", G_CALLBACK(window_removed_cb), NULL);
}

void rh_account_service_stop(void)
{
    if (!account)
        return;
    g_clear_handle_id(&exit_timer, g_source_remove);
    g_signal_handlers_disconnect_matched(account, G_SIGNAL_MATCH_FUNC, 0, 0, NULL,
                                         account_changed_cb, NULL);
    rh_account_stop(account);
    g_clear_object(&syncer);
    g_clear_object(&account);
}
