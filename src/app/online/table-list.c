#include "app/online/table-list.h"

#include "app/online/my-tables.h"
#include "app/progress/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/address.h"

static char *describe_turn(const RhMyTable *table)
{
    const RhGlance *glance = &table->glance;

    if (table->log_path)
        return g_strdup(_("Over, and in your library"));
    if (!rh_my_table_get_address(table))
        return g_strdup(_("Open it to start the server again"));
    if (table->trouble)
        return g_strdup(table->trouble);
    if (glance->result != RH_GLANCE_SEEN)
        return glance->result == RH_GLANCE_GONE ? g_strdup(_("This table is gone")) : NULL;
    if (glance->your_turn)
        return NULL;
    if (glance->lobby.phase == RH_LOBBY_OVER)
        return g_strdup(_("The game is over"));
    if (glance->to_act == RH_NO_SEAT)
        return g_strdup(_("Not started"));
    return g_strdup_printf(_("Waiting for %s"), glance->lobby.seats[glance->to_act].name);
}

static char *describe_title(const RhMyTable *table)
{
    const RhGame *game = rh_games_find(table->ticket->game, NULL);
    const RhGlance *glance = &table->glance;
    const char *name = game ? _(game->name) : _("Unknown game");
    g_autoptr(GString) others = g_string_new(NULL);

    for (int seat = 0; seat < glance->lobby.seat_count; seat++) {
        if (seat != glance->seat && rh_seat_view_is_person(&glance->lobby.seats[seat]))
            rh_text_append_item(others, glance->lobby.seats[seat].name);
    }
    /* Translators: a game, and a list of people. */
    return others->len ? g_strdup_printf(_("%1$s with %2$s"), name, others->str) : g_strdup(name);
}

static char *describe_details(const RhMyTable *table)
{
    g_autofree char *server = table->ticket->hosted ? g_strdup(_("this computer"))
                                                    : rh_address_describe(table->ticket->address);
    /* Translators: a table's code, and a server's address or “this computer”. */
    g_autofree char *place =
        g_strdup_printf(_("Table %1$s on %2$s"), table->ticket->code.text, server);
    g_autofree char *turn = describe_turn(table);

    return g_strjoin("\n", place, turn, NULL);
}

static void forget_cb(GObject *dialog)
{
    RhMyTable *table = rh_my_tables_find(g_object_get_data(dialog, "table"));

    if (table)
        rh_my_tables_forget(table);
}

static void ask_to_forget_cb(GtkWidget *row)
{
    RhMyTable *table = rh_my_tables_find(g_object_get_data(G_OBJECT(row), "table"));

    if (table->log_path || table->glance.result == RH_GLANCE_GONE) {
        rh_my_tables_forget(table);
        return;
    }

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(row)), _("Forget This Table?"),
        _("You cannot take your seat again, and the game will not reach your library.")));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "forget", _("_Forget"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "forget", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(dialog), "table", g_strdup(table->id), g_free);
    g_signal_connect(dialog, "response::forget", G_CALLBACK(forget_cb), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *new_row(void)
{
    AdwActionRow *row = rh_action_row_new("", NULL);
    GtkWidget *badge =
        g_object_new(GTK_TYPE_LABEL, "label", _("Your turn"), "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *forget = rh_icon_button_new("user-trash-symbolic", _("Forget This Table"), NULL);

    gtk_widget_add_css_class(badge, "turn-badge");
    adw_action_row_add_suffix(row, badge);
    adw_action_row_add_suffix(row, forget);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    adw_action_row_set_title_lines(row, 2);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data(G_OBJECT(row), "badge", badge);
    g_signal_connect_swapped(forget, "clicked", G_CALLBACK(ask_to_forget_cb), row);
    return GTK_WIDGET(row);
}

static gboolean calls(const RhMyTable *table)
{
    return table->glance.your_turn && !table->trouble && rh_my_table_get_address(table);
}

/* Rows are used again, so that the focus stays. */
static void show_table(GtkListBox *list, int index, const RhMyTable *table)
{
    g_autofree char *title = describe_title(table);
    g_autofree char *details = describe_details(table);

    if (!gtk_list_box_get_row_at_index(list, index))
        gtk_list_box_append(list, new_row());

    GObject *row = G_OBJECT(gtk_list_box_get_row_at_index(list, index));

    g_object_set(row, "title", title, "subtitle", details, NULL);
    g_object_set_data_full(row, "table", g_strdup(table->id), g_free);
    gtk_widget_set_visible(g_object_get_data(row, "badge"), calls(table));
}

static void update(GtkListBox *list)
{
    const GPtrArray *tables = rh_my_tables_get_all();
    int count = 0;

    for (int calling = TRUE; calling >= FALSE; calling--) {
        for (guint i = 0; i < tables->len; i++) {
            if (calls(tables->pdata[i]) == calling)
                show_table(list, count++, tables->pdata[i]);
        }
    }
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(list)), count > 0);
}

static void activated_cb(GtkWidget *list, GObject *row)
{
    gtk_widget_activate_action(list, "app.open-table", "s", g_object_get_data(row, "table"));
}

GtkWidget *rh_table_list_new(const char *heading)
{
    GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));

    gtk_box_append(section, rh_label_new(heading, "title-4"));

    GtkListBox *list = rh_section_append(section, NULL);

    g_signal_connect(list, "row-activated", G_CALLBACK(activated_cb), NULL);
    g_signal_connect_object(rh_my_tables(), "changed", G_CALLBACK(update), list, G_CONNECT_SWAPPED);
    update(list);
    return GTK_WIDGET(section);
}
