/* SpellGrid's table: its keys and actions. */
#include "app/games/spellgrid/sg-table-private.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/spellgrid/data-file.h"
#include "log/head.h"
#include "log/variations.h"

G_DEFINE_FINAL_TYPE(RhSgTable, rh_sg_table, RH_TYPE_TABLE)

static const RhKeyHelp keys[] = {
    {"Up w", N_("Go up")},
    {"Left a", N_("Go left")},
    {"Down s", N_("Go down")},
    {"Right d", N_("Go right")},
    {"period", N_("Wait")},
    {"1...9", N_("Pick a card, and then its tile")},
    {"z", N_("Undo")},
    {"r", N_("Back to the start")},
    {"m", N_("Level Map")},
    {"Tab", N_("Look around with the arrows, until Escape")},
    {0},
};

static void go_cb(GSimpleAction *action, GVariant *name, gpointer table)
{
    const int way = rh_sg_find_choice(rh_sg_way_names, g_variant_get_string(name, NULL));

    if (way >= 0)
        rh_table_play(table, &(RhAction){(gint16)way}, 1);
}

static void wait_cb(GSimpleAction *action, GVariant *parameter, gpointer table)
{
    rh_table_play(table, &(RhAction){RH_SG_WAIT}, 1);
}

static void pick_cb(GSimpleAction *action, GVariant *number, gpointer table)
{
    const int place = g_variant_get_int32(number);
    const int card =
        place > 0 ? rh_sg_card_in_place(rh_sg_table_view(table)->rules, place - 1) : RH_SG_NONE;

    if (card == RH_SG_NONE || !rh_table_can_act(table))
        return;
    /* GTK notes that the keyboard is in use only after the first key, and this may be it. */
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(RH_SG_TABLE(table)->lost)), TRUE);
    rh_sg_table_pick(table, card);
}

/* In the same file, so that it is instant and the old line stays for Study. A finished game is
 * left as it is, and a new one begins. */
static void restart_cb(GSimpleAction *action, GVariant *parameter, gpointer table)
{
    RhDocument *document = rh_table_get_document(table);

    if (rh_document_is_main_finished(document) && !rh_document_get_trying(document))
        gtk_widget_activate_action(RH_SG_TABLE(table)->lost, "win.restart", NULL);
    else if (rh_table_can_act(table) && rh_head_can_undo(rh_document_head(document)))
        rh_head_go_back(rh_document_head(document), 0);
}

static void map_cb(GSimpleAction *action, GVariant *parameter, gpointer table)
{
    gtk_widget_activate_action(RH_SG_TABLE(table)->lost, "win.course", "(ss)", rh_sg_game.id,
                               rh_sg_courses[0].id);
}

static void back_cb(GSimpleAction *action, GVariant *parameter, gpointer table)
{
    if (rh_table_can_act(table))
        rh_sg_table_go_back_to_winnable(table);
}

static void build_menu(RhTable *table, GMenu *menu, GActionMap *actions,
                       GtkShortcutController *shortcuts)
{
    static const GActionEntry entries[] = {
        {"go", go_cb, "s"},      {"wait", wait_cb}, {"pick", pick_cb, "i"},
        {"restart", restart_cb}, {"map", map_cb},   {"back-to-winnable", back_cb},
    };
    static const char *const bindings[][2] = {
        {"Up|KP_Up|w", "table.go::up"},
        {"Down|KP_Down|s", "table.go::down"},
        {"Left|KP_Left|a", "table.go::left"},
        {"Right|KP_Right|d", "table.go::right"},
        {"period|KP_Decimal", "table.wait"},
        {"z", "win.undo"},
        {"r", "table.restart"},
        {"m", "table.map"},
    };

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), table);
    g_menu_append(menu, _("Level Map"), "table.map");
    g_menu_append(menu, _("Back to the Last Winnable Position"), "table.back-to-winnable");
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
        rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), bindings[i][0], bindings[i][1]);
    for (int number = 1; number <= 9; number++) {
        g_autofree char *trigger = g_strdup_printf("%d|KP_%d", number, number);
        g_autofree char *action = g_strdup_printf("table.pick(%d)", number);

        rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), trigger, action);
    }
}

static void refresh(RhTable *table)
{
    RhSgTable *self = RH_SG_TABLE(table);

    self->overlay.picked = self->overlay.pointed = RH_SG_NONE;
    self->overlay.dragging = self->overlay.route_is_hint = FALSE;
    self->overlay.route.len = 0;
    rh_sg_table_update_panel(self);
    rh_sg_table_watch(self);
}

static void show_hint(RhTable *table, const RhActions *plan)
{
    RhSgOverlay *overlay = &RH_SG_TABLE(table)->overlay;

    overlay->route.len = 0;
    overlay->route_is_hint = plan != NULL;
    if (plan)
        rh_actions_extend(&overlay->route, plan);
}

static const void *get_overlay(RhTable *table)
{
    return &RH_SG_TABLE(table)->overlay;
}

static void rh_sg_table_dispose(GObject *object)
{
    rh_sg_table_stop_watching(RH_SG_TABLE(object));
    rh_actions_clear(&RH_SG_TABLE(object)->overlay.route);
    G_OBJECT_CLASS(rh_sg_table_parent_class)->dispose(object);
}

static void rh_sg_table_class_init(RhSgTableClass *klass)
{
    RhTableClass *table = RH_TABLE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_sg_table_dispose;
    table->layout = RH_TABLE_SIDEBAR;
    table->steers = TRUE;
    table->keys = keys;
    table->build_rules = rh_sg_rules_page_new;
    table->build_panel = rh_sg_table_build_panel;
    table->build_menu = build_menu;
    table->refresh = refresh;
    table->get_overlay = get_overlay;
    table->hover = rh_sg_table_hover;
    table->press = rh_sg_table_press;
    table->drag_begin = rh_sg_table_drag_begin;
    table->drag_move = rh_sg_table_drag_move;
    table->drag_end = rh_sg_table_drag_end;
    table->cancel = rh_sg_table_cancel;
    table->show_hint = show_hint;
}

static void rh_sg_table_init(RhSgTable *self)
{
    self->overlay.picked = self->overlay.pointed = RH_SG_NONE;
}
