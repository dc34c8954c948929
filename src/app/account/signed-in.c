#include "app/account/parts.h"
#include "app/account/service.h"
#include "app/navigator.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "net/account/errands.h"
#include "net/address.h"

#define RH_TYPE_SIGNED_IN_VIEW (rh_signed_in_view_get_type())
G_DECLARE_FINAL_TYPE(RhSignedInView, rh_signed_in_view, RH, SIGNED_IN_VIEW, GtkBox)

struct _RhSignedInView {
    GtkBox parent_instance;

    AdwActionRow *sync_row;
    GtkSpinner *spinner;
    GtkWidget *sync_button;
    GtkLabel *sync_trouble;
    GtkLabel *keyring_trouble;
    GtkWidget *online_rows;
    GtkSwitch *joined; /* hidden until the server has said how it stands */
    gboolean is_asking;
};

G_DEFINE_FINAL_TYPE(RhSignedInView, rh_signed_in_view, GTK_TYPE_BOX)

GtkWidget *rh_signed_in_view_new(void)
{
    return g_object_new(RH_TYPE_SIGNED_IN_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                        12, NULL);
}

static char *describe_moment(gint64 unix_seconds)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_local(unix_seconds);
    const int offset = (int)(g_date_time_get_utc_offset(moment) / G_TIME_SPAN_SECOND);

    /* Translators: formats of g_date_time_format(). */
    return g_date_time_format(moment, rh_day_at(unix_seconds, offset) == rh_day_today()
                                          ? _("today at %H:%M")
                                          : _("%-d %B %Y at %H:%M"));
}

static char *describe_last_sync(const RhSyncStatus *sync)
{
    g_autofree char *moment = sync->synced_at ? describe_moment(sync->synced_at) : NULL;

    /* Translators: such as “today at 14:05”. */
    return moment ? g_strdup_printf(_("Last synced: %s"), moment) : g_strdup(_("Not synced yet"));
}

static char *describe_trouble(const RhSyncStatus *sync)
{
    if (!sync->has_failed)
        return g_strdup(sync->trouble);

    g_autofree char *moment =
        describe_moment(g_get_real_time() / G_USEC_PER_SEC + sync->retry_seconds);

    /* Translators: why the sync failed, and such as “today at 14:05”. */
    return g_strdup_printf(_("%1$s Your games are safe on this computer. Next try: %2$s."),
                           sync->trouble, moment);
}

static const char *name_state(RhAccountState state, const RhSyncStatus *sync)
{
    if (state == RH_ACCOUNT_UNLOCKING)
        return _("Waiting for the Keyring…");
    if (sync->is_running)
        return _("Syncing…");
    return sync->has_failed ? _("Sync Failed") : _("Sync Is On");
}

static void set_joined(RhSignedInView *self, gboolean joined)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->joined), FALSE);
    gtk_switch_set_active(self->joined, joined);
    g_object_set(self->joined, "sensitive", TRUE, "visible", TRUE, NULL);
}

static void account_told(gpointer owner, gpointer question, const GError *error)
{
    RhSignedInView *self = owner;

    self->is_asking = FALSE;
    if (!error)
        set_joined(self, rh_account_answer_has_joined(question));
}

static void show(RhSignedInView *self)
{
    const RhAccountStatus account = rh_account_get_status(rh_account());
    const RhSyncStatus sync = rh_syncer_get_status(rh_syncer());
    const gboolean signed_in = account.state == RH_ACCOUNT_SIGNED_IN;
    g_autofree char *last = describe_last_sync(&sync);
    g_autofree char *trouble = describe_trouble(&sync);

    g_object_set(self->sync_row, "title", name_state(account.state, &sync), "subtitle", last, NULL);
    g_object_set(self->spinner, "spinning", sync.is_running, "visible", sync.is_running, NULL);
    gtk_widget_set_sensitive(self->sync_button, signed_in && !sync.must_wait);
    gtk_widget_set_sensitive(self->online_rows, signed_in);
    rh_label_show(self->sync_trouble, trouble);
    rh_label_show(self->keyring_trouble, signed_in ? account.trouble : NULL);
    if (signed_in && !sync.has_failed && !self->is_asking &&
        !gtk_widget_get_sensitive(GTK_WIDGET(self->joined))) {
        self->is_asking = TRUE;
        rh_account_ask(rh_account(), "GET", "api/account", FALSE, self, account_told);
    }
}

static void opted(gpointer owner, gpointer question, const GError *error)
{
    RhSignedInView *self = owner;

    if (!error || !gtk_widget_get_root(owner))
        return;
    set_joined(self, !g_str_has_suffix(((RhAccountQuestion *)question)->path, "in"));
    rh_show_error(owner, _("Cannot Change That"), error->message);
}

static void joined_cb(RhSignedInView *self)
{
    if (!gtk_widget_is_sensitive(GTK_WIDGET(self->joined)))
        return;
    rh_account_ask(rh_account(), "POST",
                   gtk_switch_get_active(self->joined) ? "api/leaderboard/opt-in"
                                                       : "api/leaderboard/opt-out",
                   FALSE, self, opted);
}

static void sync_now_cb(void)
{
    rh_syncer_sync_now(rh_syncer());
}

static void sign_out_cb(void)
{
    rh_account_sign_out(rh_account());
}

static void show_leaderboards(GtkWidget *self)
{
    RhNavigator *window = rh_navigator_active();

    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(self)));
    if (window)
        g_action_group_activate_action(G_ACTION_GROUP(window), "leaderboards", NULL);
}

static GtkListBox *append_list(gpointer box)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    gtk_box_append(box, list);
    return GTK_LIST_BOX(list);
}

static GtkLabel *append_warning(RhSignedInView *self)
{
    GtkWidget *label = rh_label_new(NULL, "note tone-warning");

    gtk_box_append(GTK_BOX(self), label);
    return GTK_LABEL(label);
}

static GtkWidget *add_button(AdwActionRow *row, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect(button, "clicked", clicked, NULL);
    adw_action_row_add_suffix(row, button);
    return button;
}

static GtkWidget *add_link(RhSignedInView *self, GtkListBox *list, const char *title,
                           void (*activated)(GtkWidget *self))
{
    AdwActionRow *row = rh_action_row_new(title, NULL);

    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_signal_connect_object(row, "activated", G_CALLBACK(activated), self, G_CONNECT_SWAPPED);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return GTK_WIDGET(row);
}

static void append_sync(RhSignedInView *self)
{
    const RhAccountStatus status = rh_account_get_status(rh_account());
    g_autofree char *server = rh_address_describe(status.address);
    GtkListBox *list = append_list(self);
    AdwActionRow *who = rh_action_row_new(status.name, server);

    add_button(who, _("Sign Out"), sign_out_cb);
    self->sync_row = rh_action_row_new("", NULL);
    self->spinner = GTK_SPINNER(gtk_spinner_new());
    adw_action_row_add_suffix(self->sync_row, GTK_WIDGET(self->spinner));
    self->sync_button = add_button(self->sync_row, _("Sync Now"), sync_now_cb);
    gtk_list_box_append(list, GTK_WIDGET(who));
    gtk_list_box_append(list, GTK_WIDGET(self->sync_row));
    self->sync_trouble = append_warning(self);
    self->keyring_trouble = append_warning(self);
}

static void append_leaderboards(RhSignedInView *self)
{
    GtkListBox *list = append_list(self->online_rows);
    AdwActionRow *row = rh_action_row_new(
        _("Take Part in the Leaderboards"),
        _("Others on this server see your name and best results, and can replay those games"));

    self->joined = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "sensitive", FALSE,
                                "visible", FALSE, NULL);
    adw_action_row_add_suffix(row, GTK_WIDGET(self->joined));
    adw_action_row_set_activatable_widget(row, GTK_WIDGET(self->joined));
    g_signal_connect_object(self->joined, "notify::active", G_CALLBACK(joined_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_list_box_append(list, GTK_WIDGET(row));
    add_link(self, list, _("Show the Leaderboards"), show_leaderboards);
}

static void rh_signed_in_view_class_init(RhSignedInViewClass *klass)
{
}

static void rh_signed_in_view_init(RhSignedInView *self)
{
    append_sync(self);
    self->online_rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_box_append(GTK_BOX(self), self->online_rows);
    append_leaderboards(self);

    GtkListBox *list = append_list(self->online_rows);

    add_link(self, list, _("Change the Password…"), rh_password_dialog_show);
    gtk_widget_add_css_class(add_link(self, list, _("Delete Account…"), rh_removal_dialog_show),
                             "error");
    g_signal_connect_object(rh_account(), "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_syncer(), "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    show(self);
}
