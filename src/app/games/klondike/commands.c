#include "app/games/klondike/kl-table-private.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/klondike/rules/assist.h"
#include "log/head.h"
#include "progress/occasion.h"

const RhKeyHelp rh_kl_table_keys[] = {
    {"d", N_("Draw from the stock")},
    {"1...7", N_("Pick up a pile’s cards, or put cards on it; twice to play them")},
    {"w", N_("Pick up the top of the waste; twice to play it")},
    {"f", N_("Send up the card that is picked up, or else all that are safe")},
    {"a", N_("Finish a game that is sure to be won")},
    {"<Control>d", N_("Deal by number")},
    {"<Control>c", N_("Copy the deal")},
    {"<Control>v", N_("Paste a deal")},
    {0},
};

static void place_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhKlTable *self = data;
    const int place = g_variant_get_int32(parameter);

    if (place < 0 || place >= RH_KL_NOWHERE)
        return;
    if (place == RH_KL_FOUNDATION && self->hand.overlay.grip != RH_KL_GRIP_PICKED)
        rh_kl_table_run_errand(self, RH_KL_ERRAND_SEND_UP);
    else
        rh_kl_table_obey(self, rh_kl_hand_name(&self->hand, rh_kl_table_view(self), place), TRUE);
}

static void send_up_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_table_run_errand(data, RH_KL_ERRAND_SEND_UP);
}

static void finish_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_table_run_errand(data, RH_KL_ERRAND_FINISH);
}

static void back_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_outlook_go_back(RH_KL_TABLE(data)->outlook);
}

static void number_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_table_ask_deal_number(data);
}

static void copy_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_table_copy_deal(data);
}

static void paste_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_kl_table_paste_deal(data);
}

static void add_item(GMenu *menu, const char *label, const char *action, const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);

    if (keys)
        g_menu_item_set_attribute(item, "accel", "s", keys);
    g_menu_append_item(menu, item);
}

static void add_place_key(GtkEventController *shortcuts, const char *keys, int place)
{
    g_autofree char *action = g_strdup_printf("table.place(%d)", place);

    rh_shortcuts_add(shortcuts, keys, action);
}

static void add_keys(GtkEventController *shortcuts)
{
    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        g_autofree char *keys = g_strdup_printf("%d|KP_%d", pile + 1, pile + 1);

        add_place_key(shortcuts, keys, pile);
    }
    add_place_key(shortcuts, "d", RH_KL_STOCK);
    add_place_key(shortcuts, "w", RH_KL_WASTE);
    add_place_key(shortcuts, "f", RH_KL_FOUNDATION);
    rh_shortcuts_add(shortcuts, "a", "table.finish");
    rh_shortcuts_add(shortcuts, "<Control>d", "table.deal-number");
    rh_shortcuts_add(shortcuts, "<Control>c", "table.copy-deal");
    rh_shortcuts_add(shortcuts, "<Control>v", "table.paste-deal");
}

void rh_kl_table_build_menu(RhTable *table, GMenu *menu, GActionMap *actions,
                            GtkShortcutController *shortcuts)
{
    static const GActionEntry entries[] = {
        {"place", place_action, "i"},   {"send-up", send_up_action},
        {"finish", finish_action},      {"back-to-winnable", back_action},
        {"deal-number", number_action}, {"copy-deal", copy_action},
        {"paste-deal", paste_action},
    };
    g_autoptr(GMenu) deals = g_menu_new();

    RH_KL_TABLE(table)->actions = actions;
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), table);
    add_keys(GTK_EVENT_CONTROLLER(shortcuts));
    add_item(deals, _("Deal by _Number…"), "table.deal-number", "<Control>d");
    add_item(deals, _("_Copy Deal"), "table.copy-deal", "<Control>c");
    add_item(deals, _("_Paste Deal"), "table.paste-deal", "<Control>v");
    add_item(menu, _("_Back to the Last Winnable Position"), "table.back-to-winnable", NULL);
    g_menu_append_submenu(menu, C_("menu", "_Deal"), G_MENU_MODEL(deals));
}

void rh_kl_table_update_actions(RhKlTable *self)
{
    RhDocument *document = rh_table_get_document(RH_TABLE(self));
    const RhKlState *view = rh_kl_table_view(self);
    const gboolean acting = rh_table_can_act(RH_TABLE(self));
    const gboolean certain = acting && rh_kl_auto_complete(view, NULL) != RH_KL_FINISH_NONE;
    g_auto(RhActions) safe = {0};

    if (acting)
        rh_kl_safe_moves(view, &safe);
    rh_action_set_enabled(self->actions, "place", acting);
    rh_action_set_enabled(self->actions, "send-up", safe.len > 0);
    rh_action_set_enabled(self->actions, "finish", certain);
    rh_action_set_enabled(self->actions, "back-to-winnable",
                          acting && rh_head_can_undo(rh_document_head(document)) &&
                              !rh_document_forbids(document, RH_FORBID_HELP));
    rh_kl_status_bar_offer_finish(self->bar, certain);
}
