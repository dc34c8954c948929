#include "app/online/table-actions.h"

#include "app/navigator.h"
#include "app/online/invitation.h"
#include "app/online/parts.h"
#include "app/rules-window.h"
#include "app/widgets/helpers.h"
#include "engine/json.h"
#include "engine/language.h"

/* The "ack", unless the page has gone or has had to show a refusal. */
static JsonObject *take_answer(RhTablePage *page, GAsyncResult *result)
{
    RhRefusal why;
    g_autoptr(JsonObject) ack = rh_client_request_finish(result, &why);

    if (page->window && !ack)
        rh_tell(GTK_WIDGET(page), why.message);
    return page->window ? g_steal_pointer(&ack) : NULL;
}

static void sent_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) page = data;
    g_autoptr(JsonObject) ack = take_answer(data, result);
}

static void ask(gpointer page, JsonObject *message, GAsyncReadyCallback done)
{
    rh_client_request(((RhTablePage *)page)->client, message, done, g_object_ref(page));
}

static void send_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    g_autoptr(JsonNode) message = rh_json_parse(g_variant_get_string(parameter, NULL), -1, NULL);

    ask(page, json_node_dup_object(message), sent_cb);
}

static void rematch_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) held = data;
    RhTablePage *page = data;
    g_autoptr(JsonObject) ack = take_answer(page, result);
    g_autoptr(RhTicket) ticket = ack ? rh_ticket_new(page->ticket, ack) : NULL;

    if (ticket)
        rh_my_tables_enter(ticket, held);
}

static void rematch_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    ask(page, rh_message_new("rematch", NULL), rematch_cb);
}

static void forget_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhMyTable *table = rh_my_tables_find(((RhTablePage *)widget)->id);

    if (table)
        rh_my_tables_forget(table);
    gtk_widget_activate_action(widget, "win.online", NULL);
}

static void left_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) page = data;
    g_autoptr(JsonObject) ack = take_answer(data, result);

    if (ack)
        forget_action(page, NULL, NULL);
}

static void leave_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    ask(page, rh_message_new("leave", NULL), left_cb);
}

static void resume_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const RhTablePage *page = (RhTablePage *)widget;

    if (page->window && page->play)
        gtk_widget_grab_focus(GTK_WIDGET(page->play));
}

static void retry_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_activate_action(widget, "app.open-table", "s", ((RhTablePage *)widget)->id);
}

GtkWidget *rh_table_actions_new_invitation(RhTablePage *page)
{
    const char *reach =
        page->ticket->hosted ? rh_own_server_describe_reach(rh_my_tables_get_server()) : NULL;

    return rh_invitation_new(page->address, &page->ticket->code, reach);
}

static void invite_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(page)), _("Invite an Onlooker"), NULL));

    adw_message_dialog_set_extra_child(dialog,
                                       rh_table_actions_new_invitation((RhTablePage *)page));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

void rh_table_actions_install(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, RH_SEND_ACTION, "s", send_action);
    gtk_widget_class_install_action(class, RH_RESUME_ACTION, NULL, resume_action);
    gtk_widget_class_install_action(class, "online.invite", NULL, invite_action);
    gtk_widget_class_install_action(class, "online.rematch", NULL, rematch_action);
    gtk_widget_class_install_action(class, "online.leave", NULL, leave_action);
    gtk_widget_class_install_action(class, "online.forget", NULL, forget_action);
    gtk_widget_class_install_action(class, "online.retry", NULL, retry_action);
}

/* ---- The window's ---- */

static void undo_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    rh_play_page_intend(((RhTablePage *)page)->play, rh_client_undo);
}

static void hint_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    rh_play_page_ask_hint(((RhTablePage *)page)->play);
}

static void give_up_cb(RhTablePage *page)
{
    if (page->window)
        rh_play_page_intend(page->play, rh_client_give_up);
}

static void give_up_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(page)), _("Give Up This Game?"),
                               _("While other people play on, a bot takes your seat. Otherwise the "
                                 "game ends. To come back later, just close the table.")));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "give-up", _("_Give Up"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "give-up", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(dialog, "response::give-up", G_CALLBACK(give_up_cb), page,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void rules_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const RhTablePage *page = data;
    const RhLobbyView *lobby = &page->state->lobby;
    g_autoptr(RhSetup) setup = rh_client_is_ready(page->client)
                                   ? rh_setup_ref(rh_client_get_setup(page->client))
                                   : rh_setup_new(lobby->game, 0, &lobby->options, NULL, NULL);

    if (setup)
        rh_rules_window_show(GTK_WINDOW(page->window), setup);
}

static void study_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_autofree char *path = g_strdup(rh_my_tables_find(((RhTablePage *)page)->id)->log_path);

    rh_navigator_open(rh_navigator_of(page), path, TRUE);
}

static void back_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_activate_action(page, "win.online", NULL);
}

static const GActionEntry actions[] = {
    {"undo", undo_action},   {"hint", hint_action},   {"give-up", give_up_action},
    {"rules", rules_action}, {"study", study_action}, {"back", back_action},
};

void rh_table_actions_add(RhTablePage *page)
{
    static const char *const keys[][2] = {
        {"<Control>z", "win.undo"}, {"<Control>h|h", "win.hint"}, {"F1", "win.rules"},
        {"<Alt>Left", "win.back"},  {"<Alt>2", "win.study"},
    };

    page->window = G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(page)));
    page->shortcuts = gtk_shortcut_controller_new();
    g_action_map_add_action_entries(page->window, actions, G_N_ELEMENTS(actions), page);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        rh_shortcuts_add(page->shortcuts, keys[i][0], keys[i][1]);
    gtk_widget_add_controller(GTK_WIDGET(page->window), page->shortcuts);
}

void rh_table_actions_remove(RhTablePage *page)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_action_map_remove_action(page->window, actions[i].name);
    gtk_widget_remove_controller(GTK_WIDGET(page->window), page->shortcuts);
    page->window = NULL;
}

void rh_table_actions_update(RhTablePage *page)
{
    GtkWidget *widget = GTK_WIDGET(page);
    const RhTableState *state = page->state;
    const RhGameStatus *status = rh_client_get_status(page->client);
    const RhMyTable *table = rh_my_tables_find(page->id);
    const gboolean seated = state->seat != RH_NO_SEAT;
    const gboolean going = page->play && seated && !status->finished && !state->ended;

    rh_action_set_enabled(page->window, "undo",
                          going && status->can_undo && state->lobby.undo_asker == RH_NO_SEAT);
    rh_action_set_enabled(page->window, "hint",
                          going && status->can_ask && rh_game_gives_hints(state->lobby.game));
    rh_action_set_enabled(page->window, "give-up",
                          going && !state->lobby.seats[state->seat].gave_up);
    rh_action_set_enabled(page->window, "rules", state->lobby.game != NULL);
    rh_action_set_enabled(page->window, "study", table && table->log_path);
    gtk_widget_action_set_enabled(widget, "online.invite", page->play != NULL);
    gtk_widget_action_set_enabled(widget, "online.rematch",
                                  seated && status->finished && state->connected);
    gtk_widget_action_set_enabled(widget, "online.leave",
                                  state->connected &&
                                      (!seated || state->lobby.phase == RH_LOBBY_OPEN));
}

static void append_section(GMenu *menu, const char *const items[][2], gboolean hiding)
{
    g_autoptr(GMenu) section = g_menu_new();

    for (int i = 0; items[i][0]; i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(items[i][0], items[i][1]);

        if (hiding)
            g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
        g_menu_append_item(section, item);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

GMenuModel *rh_table_actions_new_menu(RhTablePage *page)
{
    const char *const own[][2] = {
        {_("_Undo"), "win.undo"},
        {_("_Hint"), "win.hint"},
        {_("_Study"), "win.study"},
        {_("_Rematch"), "online.rematch"},
        {_("_Invite an Onlooker"), "online.invite"},
        {_("_Give Up"), "win.give-up"},
        {_("_Leave the Table"), "online.leave"},
        {NULL},
    };
    const char *const usual[][2] = {
        {_("Ho_w to Play"), "win.rules"},
        {_("_Preferences"), "app.preferences"},
        {_("_Keyboard Shortcuts"), "app.shortcuts"},
        {NULL},
    };
    GMenu *menu = g_menu_new();

    append_section(menu, own, TRUE);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(page->game_menu));
    append_section(menu, usual, FALSE);
    return G_MENU_MODEL(menu);
}
