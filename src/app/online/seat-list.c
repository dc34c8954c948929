#include "app/online/seat-list.h"

#include "app/leak-guard.h"
#include "app/online/parts.h"
#include "engine/language.h"

typedef struct {
    RhTableLink *link;
    int seat;
    AdwActionRow *row;
    GtkWidget *sit;
    GtkMenuButton *menu;
} Place;

static void free_place(gpointer data)
{
    g_object_unref(((Place *)data)->link);
    g_free(data);
}

static void append_bots(GMenu *menu, const RhLobbyView *lobby, int seat)
{
    for (const RhBot *const *bot = lobby->game->bots; *bot; bot++) {
        g_autofree char *label = g_strdup_printf(_("Bot: %s"), _((*bot)->label));

        if (*bot != lobby->seats[seat].bot)
            rh_send_item_append(menu, label, "{\"type\":\"bot\",\"seat\":%d,\"bot\":\"%s\"}", seat,
                                (*bot)->name);
    }
}

static void append_swap(GMenu *menu, const char *label, const RhLobbyView *lobby, int seat,
                        int other)
{
    g_autoptr(GString) order = g_string_new(NULL);

    if (other < 0 || other >= lobby->seat_count)
        return;
    for (int place = 0; place < lobby->seat_count; place++)
        g_string_append_printf(order, "%s%d", place ? "," : "",
                               place == seat    ? other
                               : place == other ? seat
                                                : place);
    rh_send_item_append(menu, label, "{\"type\":\"order\",\"seats\":[%s]}", order->str);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    const Place *place = data;
    const RhTableState *state = rh_table_link_get_state(place->link);
    const RhSeatView *seat = &state->lobby.seats[place->seat];
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) holders = g_menu_new();
    g_autoptr(GMenu) moves = g_menu_new();

    if (place->seat == state->seat)
        rh_send_item_append(holders, _("Stand Up and Watch"), "{\"type\":\"sit\",\"seat\":null}");
    else if (seat->open)
        rh_send_item_append(holders, _("Sit Here"), "{\"type\":\"sit\",\"seat\":%d}", place->seat);
    else if (seat->bot)
        rh_send_item_append(holders, _("Open the Seat"),
                            "{\"type\":\"bot\",\"seat\":%d,\"bot\":null}", place->seat);
    else
        rh_send_item_append(holders, _("Open the Seat"), "{\"type\":\"unseat\",\"seat\":%d}",
                            place->seat);
    if (state->runs && !rh_seat_view_is_person(seat))
        append_bots(holders, &state->lobby, place->seat);
    if (state->runs) {
        append_swap(moves, _("Move Up"), &state->lobby, place->seat, place->seat - 1);
        append_swap(moves, _("Move Down"), &state->lobby, place->seat, place->seat + 1);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(holders));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(moves));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    rh_leak_guard_menus(GTK_WIDGET(button));
}

static void update(GObject *row)
{
    const Place *place = g_object_get_data(row, "place");
    const RhTableState *state = rh_table_link_get_state(place->link);
    const RhSeatView *seat = &state->lobby.seats[place->seat];
    const gboolean own = place->seat == state->seat;

    gtk_widget_set_visible(GTK_WIDGET(row), place->seat < state->lobby.seat_count);
    rh_seat_row_show(place->row, seat, own);
    gtk_widget_set_visible(place->sit, seat->open && state->seat == RH_NO_SEAT);
    gtk_widget_set_visible(GTK_WIDGET(place->menu),
                           state->runs || own || (seat->open && state->seat != RH_NO_SEAT));
}

static GtkWidget *new_row(RhTableLink *link, int seat)
{
    g_autofree char *name = g_strdup_printf(_("Change Seat %d"), seat + 1);
    Place *place = g_new(Place, 1);

    *place = (Place){
        g_object_ref(link),
        seat,
        rh_seat_row_new(),
        rh_send_button_new(_("Sit Here"), "{\"type\":\"sit\",\"seat\":%d}", seat),
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL),
    };
    gtk_widget_add_css_class(place->sit, "flat");
    gtk_accessible_update_property(GTK_ACCESSIBLE(place->menu), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_menu_button_set_create_popup_func(place->menu, fill_menu, place, NULL);
    adw_action_row_add_suffix(place->row, place->sit);
    adw_action_row_add_suffix(place->row, GTK_WIDGET(place->menu));
    g_object_set_data_full(G_OBJECT(place->row), "place", place, free_place);
    g_signal_connect_object(link, "changed", G_CALLBACK(update), place->row, G_CONNECT_SWAPPED);
    update(G_OBJECT(place->row));
    return GTK_WIDGET(place->row);
}

GtkWidget *rh_seat_list_new(RhTableLink *link)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        gtk_list_box_append(GTK_LIST_BOX(list), new_row(link, seat));
    return list;
}
