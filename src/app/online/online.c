#include "app/online/online.h"

#include "app/online/table-page.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"

/* A finished table is the only way to its chat and its rematch. */
static gboolean has_company(const RhMyTable *table)
{
    const RhGlance *glance = &table->glance;

    if (glance->result != RH_GLANCE_SEEN || !rh_my_table_get_address(table))
        return FALSE;
    for (int seat = 0; seat < glance->lobby.seat_count; seat++) {
        if (seat != glance->seat && rh_seat_view_is_person(&glance->lobby.seats[seat]))
            return TRUE;
    }
    return FALSE;
}

static void show_table(RhMyTable *table)
{
    RhNavigator *window = table->page ? rh_navigator_of(table->page) : rh_navigator_active();

    if (!window)
        return;
    if (table->log_path && !table->page && !has_company(table))
        rh_navigator_open(window, table->log_path, TRUE);
    else if (!table->page || !rh_table_page_is_alive(table->page))
        rh_navigator_show(window, rh_table_page_new(table));
    rh_navigator_present(window);
    rh_my_tables_watch();
}

static void server_ready_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree char *id = data;
    g_autoptr(GError) error = NULL;
    const gboolean runs = rh_own_server_start_finish(result, &error);

    if (!rh_navigator_active())
        return;
    if (!runs)
        rh_show_error(GTK_WIDGET(rh_navigator_active()), _("Cannot Start the Server"),
                      error->message);
    else if (rh_my_tables_find(id))
        show_table(rh_my_tables_find(id));
}

static void open_table_action(GSimpleAction *action, GVariant *id, gpointer application)
{
    RhMyTable *table = rh_my_tables_find(g_variant_get_string(id, NULL));

    /* A notification may outlast the windows. */
    if (!rh_navigator_active())
        g_application_activate(application);
    if (table && (table->log_path || rh_my_table_get_address(table)))
        show_table(table);
    else if (table)
        rh_own_server_start(rh_my_tables_get_server(), NULL, server_ready_cb, g_strdup(table->id));
}

void rh_online_start(GApplication *application)
{
    static const GActionEntry actions[] = {{"open-table", open_table_action, "s"}};

    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    g_signal_connect(application, "shutdown", G_CALLBACK(rh_my_tables_stop), NULL);
}

static void online_action(GSimpleAction *action, GVariant *id, gpointer window)
{
    const RhGame *game = id ? rh_games_find(g_variant_get_string(id, NULL), NULL) : NULL;

    rh_navigator_show(window, rh_online_page_new(game));
}

void rh_online_add_actions(RhNavigator *window)
{
    static const GActionEntry actions[] = {{"online", online_action},
                                           {"play-online", online_action, "s"}};

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}

GtkWidget *rh_online_button_new(const RhGame *game)
{
    g_autofree char *spoken =
        g_strdup_printf(_("Play %s with people at other screens"), _(game->name));

    return g_object_new(GTK_TYPE_BUTTON, "label", _("Play Online"), "tooltip-text", spoken,
                        "action-target", g_variant_new_string(game->id), "action-name",
                        "win.play-online", NULL);
}
