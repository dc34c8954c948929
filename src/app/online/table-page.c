#include "app/online/table-page.h"

#include "app/online/chat-button.h"
#include "app/online/lobby-page.h"
#include "app/online/notice-bar.h"
#include "app/online/people-button.h"
#include "app/online/table-actions.h"
#include "app/online/table-result.h"
#include "app/online/turn-label.h"
#include "app/widgets/helpers.h"
#include "control/registry.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/lobby-words.h"

/* A break that is mended sooner is not worth a word. */
enum { UNMENTIONED_BREAK_MS = 1000 };

G_DEFINE_FINAL_TYPE(RhTablePage, rh_table_page, GTK_TYPE_BOX)

static const char *find_fault(RhTablePage *self)
{
    RhOwnServer *server = rh_my_tables_get_server();

    if (self->state->ended)
        return self->state->trouble;
    if (self->ticket->hosted && g_strcmp0(rh_own_server_get_address(server), self->address) != 0)
        return rh_own_server_get_trouble(server);
    return rh_client_get_fault(self->client);
}

gboolean rh_table_page_is_alive(GtkWidget *page)
{
    return find_fault(RH_TABLE_PAGE(page)) == NULL;
}

static void update(RhTablePage *self)
{
    if (!self->window)
        return;

    const gboolean narrow = rh_widget_is_narrow(GTK_WIDGET(self));
    const RhNoticeFacts facts = {
        .state = self->state,
        .table = rh_my_tables_find(self->id),
        .fault = find_fault(self),
        .long_break = self->long_break,
        .to_act = rh_client_is_ready(self->client) ? rh_client_get_status(self->client)->to_act
                                                   : RH_NO_SEAT,
    };

    rh_notice_bar_show(self->notice, &facts);
    rh_table_actions_update(self);
    gtk_widget_set_visible(self->titles, !narrow);
    gtk_widget_set_visible(self->undo, !narrow && self->play && self->state->seat != RH_NO_SEAT);
    if (!self->play && !self->has_lobby)
        gtk_widget_set_visible(adw_bin_get_child(self->body), facts.fault == NULL);
}

/* ---- Following the table ---- */

static void tell_my_tables(RhTablePage *self)
{
    RhMyTable *table = rh_my_tables_find(self->id);
    const RhGameStatus *status = rh_client_get_status(self->client);

    if (!table || !self->window || !(self->state->connected || self->state->gone))
        return;

    const RhGlance glance = {
        .result = self->state->gone ? RH_GLANCE_GONE : RH_GLANCE_SEEN,
        .lobby = self->state->lobby,
        .seat = self->state->seat,
        .to_act = rh_client_is_ready(self->client) ? status->to_act : RH_NO_SEAT,
        .your_turn = status->may_act,
    };

    rh_my_tables_learn(table, &glance);
}

static void long_break_cb(gpointer data)
{
    RhTablePage *self = data;

    self->break_timer = 0;
    self->long_break = TRUE;
    update(self);
}

static void link_changed_cb(RhTablePage *self)
{
    if (self->state->connected) {
        g_clear_handle_id(&self->break_timer, g_source_remove);
        self->long_break = FALSE;
    } else if (!self->long_break && !self->break_timer) {
        self->break_timer = g_timeout_add_once(UNMENTIONED_BREAK_MS, long_break_cb, self);
    }
    if (self->state->lobby.game && !self->play && !self->has_lobby) {
        self->has_lobby = TRUE;
        adw_bin_set_child(self->body, rh_lobby_page_new(self->link, self->client,
                                                        rh_table_actions_new_invitation(self)));
    }
    tell_my_tables(self);
    update(self);
}

static GtkWidget *make_result(gpointer owner)
{
    return rh_table_result_new(RH_TABLE_PAGE(owner)->client);
}

static void starting_cb(RhTablePage *self)
{
    const RhController *controller = rh_controller_for(self->state->lobby.game);
    g_autoptr(RhHotSeat) seats = rh_hot_seat_new_for_client(self->client);

    self->play = rh_play_page_new(&(RhPlayConfig){
        .seats = seats,
        .controller = controller,
        .menu = self->game_menu,
        .make_result = make_result,
        .owner = self,
    });
    adw_bin_set_child(self->body, GTK_WIDGET(self->play));
    if (!gtk_widget_get_focus_child(gtk_widget_get_first_child(GTK_WIDGET(self))))
        gtk_widget_grab_focus(GTK_WIDGET(self->play));
}

static void declined_cb(RhTablePage *self, int seat)
{
    g_autofree char *sentence = rh_lobby_view_describe_declining(&self->state->lobby, seat);

    if (seat == RH_NO_SEAT || seat != self->state->seat)
        rh_tell(GTK_WIDGET(self), sentence);
}

/* ---- The widget ---- */

static GtkWidget *new_title(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *new_header_bar(RhTablePage *self)
{
    const RhGame *game = rh_games_find(self->ticket->game, NULL);
    g_autofree char *table = g_strdup_printf(_("Table %s"), self->ticket->code.text);
    g_autoptr(GMenuModel) menu = rh_table_actions_new_menu(self);
    AdwHeaderBar *bar = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                                     rh_turn_label_new(self->link, self->client), NULL);

    self->titles = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    self->undo = rh_icon_button_new("edit-undo-symbolic", _("Undo"), "win.undo");
    gtk_box_append(GTK_BOX(self->titles), new_title(game ? _(game->name) : "", "heading"));
    gtk_box_append(GTK_BOX(self->titles), new_title(table, "dim-label"));
    adw_header_bar_pack_start(bar,
                              rh_icon_button_new("go-previous-symbolic", _("Back"), "win.back"));
    adw_header_bar_pack_start(bar, self->titles);
    adw_header_bar_pack_end(bar, g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name",
                                              "open-menu-symbolic", "tooltip-text", _("Main Menu"),
                                              "primary", TRUE, "menu-model", menu, NULL));
    adw_header_bar_pack_end(bar, self->undo);
    adw_header_bar_pack_end(bar, rh_people_button_new(self->link));
    adw_header_bar_pack_end(bar, rh_chat_button_new(self->link));
    return GTK_WIDGET(bar);
}

GtkWidget *rh_table_page_new(RhMyTable *table)
{
    RhTablePage *self =
        g_object_new(RH_TYPE_TABLE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->id = g_strdup(table->id);
    self->ticket = rh_ticket_ref(table->ticket);
    self->address = g_strdup(rh_my_table_get_address(table));
    self->link = rh_table_link_new(self->address, self->ticket);
    self->state = rh_table_link_get_state(self->link);
    self->client = rh_client_new(RH_LINK(self->link), rh_games(), g_get_language_names()[0]);
    self->game_menu = g_menu_new();
    self->notice = rh_notice_bar_new();
    self->body = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, "child",
                              rh_centred_label_new(_("Connecting…"), "dim-label"), NULL);
    gtk_widget_set_halign(adw_bin_get_child(self->body), GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), new_header_bar(self));
    gtk_box_append(GTK_BOX(self), self->notice);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->body));
    g_signal_connect_swapped(self->link, "starting", G_CALLBACK(starting_cb), self);
    g_signal_connect_swapped(self->link, "changed", G_CALLBACK(link_changed_cb), self);
    g_signal_connect_swapped(self->link, "declined", G_CALLBACK(declined_cb), self);
    g_signal_connect_object(rh_my_tables(), "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void rh_table_page_root(GtkWidget *widget)
{
    RhTablePage *self = RH_TABLE_PAGE(widget);

    GTK_WIDGET_CLASS(rh_table_page_parent_class)->root(widget);
    rh_table_actions_add(self);
    rh_my_tables_find(self->id)->page = widget;
    g_signal_connect_swapped(self->window, "notify::narrow", G_CALLBACK(update), self);
    g_signal_connect_swapped(self->window, "notify::is-active", G_CALLBACK(tell_my_tables), self);
    update(self);
}

/* An intent on its way keeps the page, but must not keep the player at the table. */
static void rh_table_page_unroot(GtkWidget *widget)
{
    RhTablePage *self = RH_TABLE_PAGE(widget);
    RhMyTable *table = rh_my_tables_find(self->id);

    if (table && table->page == widget)
        table->page = NULL;
    g_signal_handlers_disconnect_by_data(self->window, self);
    g_clear_handle_id(&self->break_timer, g_source_remove);
    rh_table_actions_remove(self);
    rh_table_link_close(self->link);
    g_object_run_dispose(G_OBJECT(self->client));
    GTK_WIDGET_CLASS(rh_table_page_parent_class)->unroot(widget);
}

static void rh_table_page_finalize(GObject *object)
{
    RhTablePage *self = RH_TABLE_PAGE(object);

    g_signal_handlers_disconnect_by_data(self->link, self);
    g_object_unref(self->client);
    g_object_unref(self->link);
    g_object_unref(self->game_menu);
    rh_ticket_unref(self->ticket);
    g_free(self->address);
    g_free(self->id);
    G_OBJECT_CLASS(rh_table_page_parent_class)->finalize(object);
}

static void rh_table_page_class_init(RhTablePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_table_page_finalize;
    GTK_WIDGET_CLASS(class)->root = rh_table_page_root;
    GTK_WIDGET_CLASS(class)->unroot = rh_table_page_unroot;
    rh_table_actions_install(GTK_WIDGET_CLASS(class));
}

static void rh_table_page_init(RhTablePage *self)
{
}
