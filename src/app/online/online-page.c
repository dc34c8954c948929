#include "app/online/online-page.h"

#include "app/announce.h"
#include "app/online/entrance.h"
#include "app/online/my-tables.h"
#include "app/online/table-list.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/address.h"

G_DECLARE_FINAL_TYPE(RhOnlinePage, rh_online_page, RH, ONLINE_PAGE, AdwBin)

struct _RhOnlinePage {
    AdwBin parent_instance;

    AdwBin *tables;
    GtkEditable *name;
    AdwComboRow *game;
    AdwActionRow *hosting;
    GtkWidget *stop;
    GtkEditable *server;
    GtkLabel *start_fault;
    GtkEditable *link;
    GtkWidget *join_server_row;
    GtkLabel *join_fault;
    GtkSpinner *spinner;

    GPtrArray *games;
    GCancellable *seeking;
    GtkLabel *fault; /* for what is being sought */
};

G_DEFINE_FINAL_TYPE(RhOnlinePage, rh_online_page, ADW_TYPE_BIN)

gboolean rh_game_is_for_company(const RhGame *game)
{
    const RhOptions options = rh_options_default(game->options);
    const int seats = rh_options_find(&options, RH_OPTION_SEATS);

    return seats >= 0 && game->options[seats].max > 1;
}

/* FALSE while a request is on its way: a second one could take a second seat. */
static gboolean begin(RhOnlinePage *self, GtkLabel *fault)
{
    if (gtk_spinner_get_spinning(self->spinner))
        return FALSE;
    self->fault = fault;
    rh_label_show(self->start_fault, NULL);
    rh_label_show(self->join_fault, NULL);
    gtk_spinner_start(self->spinner);
    return TRUE;
}

static void fail(RhOnlinePage *self, const char *message)
{
    gtk_spinner_stop(self->spinner);
    rh_label_show(self->fault, message);
    rh_announce(GTK_WIDGET(self), message);
}

static void sought_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RhTicket) ticket = rh_entrance_seek_finish(result, &error);
    RhOnlinePage *self = data;

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (!ticket) {
        g_autofree char *message =
            g_strjoin(" ", error->message,
                      g_error_matches(error, RH_TABLE_ERROR, RH_TABLE_ERROR_NO_SEAT)
                          ? _("Choose Watch to look on.")
                          : NULL,
                      NULL);

        fail(self, message);
        return;
    }

    g_autofree char *server = rh_address_describe(ticket->address);
    g_autofree char *guess = rh_address_parse(server, NULL);

    /* In its short form, unless that would be read as another. */
    if (!ticket->hosted)
        g_settings_set_string(rh_settings(), "online-server",
                              g_strcmp0(guess, ticket->address) == 0 ? server : ticket->address);
    rh_my_tables_enter(ticket, data);
}

static void seek(RhOnlinePage *self, RhEntrance *entrance, const char *address)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));

    g_settings_set_string(rh_settings(), "online-name", name);
    entrance->wish.name = name;
    entrance->wish.address = (char *)address;
    entrance->wish.hosted =
        g_strcmp0(address, rh_own_server_get_address(rh_my_tables_get_server())) == 0;
    rh_entrance_seek_async(entrance, self->seeking, sought_cb, self);
}

/* ---- Starting a table ---- */

static void create_at(RhOnlinePage *self, const char *address)
{
    const RhGame *game = self->games->pdata[adw_combo_row_get_selected(self->game)];
    RhEntrance entrance = {.wish.game = (char *)game->id, .options = rh_settings_get_options(game)};

    if (rh_options_seats(&entrance.options) == 1)
        rh_options_set(&entrance.options, RH_OPTION_SEATS, "2", NULL);
    seek(self, &entrance, address);
}

/* NULL after showing why. */
static char *read_server(RhOnlinePage *self)
{
    g_autoptr(GError) error = NULL;
    char *address = rh_address_parse(gtk_editable_get_text(self->server), &error);

    if (!address)
        fail(self, error->message);
    return address;
}

static void create_cb(RhOnlinePage *self)
{
    if (!begin(self, self->start_fault))
        return;

    g_autofree char *address = read_server(self);

    if (address)
        create_at(self, address);
}

static void hosted_cb(GObject *source, GAsyncResult *result, gpointer self)
{
    g_autoptr(GError) error = NULL;

    if (rh_own_server_start_finish(result, &error))
        create_at(self, rh_own_server_get_address(rh_my_tables_get_server()));
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        fail(self, error->message);
}

static void host_cb(RhOnlinePage *self)
{
    if (begin(self, self->start_fault))
        rh_own_server_start(rh_my_tables_get_server(), self->seeking, hosted_cb, self);
}

static void stop_cb(RhOnlinePage *self)
{
    rh_own_server_stop(rh_my_tables_get_server());
}

static void show_hosting(RhOnlinePage *self)
{
    RhOwnServer *server = rh_my_tables_get_server();
    const char *address = rh_own_server_get_address(server);
    /* Translators: an address, and sentences on who can reach it. */
    g_autofree char *running = address ? g_strdup_printf(_("Running at %1$s. %2$s"), address,
                                                         rh_own_server_describe_reach(server))
                                       : NULL;

    adw_action_row_set_subtitle(
        self->hosting,
        running ? running : _("For people on your local network. They need only a browser."));
    gtk_widget_set_visible(self->stop, address != NULL);
}

/* ---- Joining one ---- */

static void link_changed_cb(RhOnlinePage *self)
{
    gtk_widget_set_visible(
        self->join_server_row,
        rh_table_code_read(gtk_editable_get_text(self->link), &(RhTableCode){0}));
}

/* A seat that is already the player's. */
static const RhMyTable *find_own(const char *address, const RhTableCode *code)
{
    const GPtrArray *tables = rh_my_tables_get_all();

    for (guint i = 0; i < tables->len; i++) {
        const RhMyTable *table = tables->pdata[i];

        if (g_strcmp0(rh_my_table_get_address(table), address) == 0 &&
            g_str_equal(table->ticket->code.text, code->text) &&
            table->glance.result != RH_GLANCE_GONE)
            return table;
    }
    return NULL;
}

static void join(RhOnlinePage *self, gboolean watch)
{
    const char *typed = gtk_editable_get_text(self->link);
    RhEntrance entrance = {.watch = watch};
    g_autoptr(GError) error = NULL;

    if (!begin(self, self->join_fault))
        return;

    g_autofree char *address = rh_table_code_read(typed, &entrance.wish.code)
                                   ? read_server(self)
                                   : rh_table_place_read(typed, &entrance.wish.code, &error);
    const RhMyTable *own = address ? find_own(address, &entrance.wish.code) : NULL;

    if (error) {
        fail(self, error->message);
    } else if (own) {
        gtk_spinner_stop(self->spinner);
        gtk_widget_activate_action(GTK_WIDGET(self), "app.open-table", "s", own->id);
    } else if (address) {
        seek(self, &entrance, address);
    }
}

static void join_cb(RhOnlinePage *self)
{
    join(self, FALSE);
}

static void watch_cb(RhOnlinePage *self)
{
    join(self, TRUE);
}

/* ---- The widget ---- */

static void list_games(RhOnlinePage *self, const RhGame *first)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint chosen = 0;

    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (!rh_game_is_for_company(*game))
            continue;
        if (*game == first)
            chosen = self->games->len;
        g_ptr_array_add(self->games, (gpointer)*game);
        gtk_string_list_append(names, _((*game)->name));
    }
    adw_combo_row_set_model(self->game, G_LIST_MODEL(names));
    adw_combo_row_set_selected(self->game, chosen);
}

GtkWidget *rh_online_page_new(const RhGame *game)
{
    RhOnlinePage *self = g_object_new(rh_online_page_get_type(), NULL);
    g_autofree char *name = g_settings_get_string(rh_settings(), "online-name");
    g_autofree char *server = g_settings_get_string(rh_settings(), "online-server");

    list_games(self, game);
    gtk_editable_set_text(self->name, name);
    gtk_editable_set_text(self->server, server);
    g_object_bind_property(self->server, "text", self->join_server_row, "text",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    adw_bin_set_child(self->tables, rh_table_list_new(_("Your tables")));
    g_object_bind_property(adw_bin_get_child(self->tables), "visible", self->tables, "visible",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(rh_my_tables_get_server(), "changed", G_CALLBACK(show_hosting), self,
                            G_CONNECT_SWAPPED);
    show_hosting(self);
    rh_my_tables_watch();
    return GTK_WIDGET(self);
}

static void rh_online_page_unroot(GtkWidget *widget)
{
    g_cancellable_cancel(RH_ONLINE_PAGE(widget)->seeking);
    GTK_WIDGET_CLASS(rh_online_page_parent_class)->unroot(widget);
}

static void rh_online_page_finalize(GObject *object)
{
    g_clear_object(&RH_ONLINE_PAGE(object)->seeking);
    g_ptr_array_unref(RH_ONLINE_PAGE(object)->games);
    G_OBJECT_CLASS(rh_online_page_parent_class)->finalize(object);
}

static void rh_online_page_class_init(RhOnlinePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = rh_online_page_finalize;
    widget_class->unroot = rh_online_page_unroot;
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("online-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, tables);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, name);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, game);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, hosting);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, stop);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, server);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, start_fault);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, link);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, join_server_row);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, join_fault);
    gtk_widget_class_bind_template_child(widget_class, RhOnlinePage, spinner);
    gtk_widget_class_bind_template_callback(widget_class, host_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop_cb);
    gtk_widget_class_bind_template_callback(widget_class, create_cb);
    gtk_widget_class_bind_template_callback(widget_class, link_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, join_cb);
    gtk_widget_class_bind_template_callback(widget_class, watch_cb);
}

static void rh_online_page_init(RhOnlinePage *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    rh_shortcuts_add(keys, "<Alt>Left", "win.home");
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    self->games = g_ptr_array_new();
    self->seeking = g_cancellable_new();
}
