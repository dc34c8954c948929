#include "app/games/wizard/wz-table.h"

#include "app/widgets/helpers.h"
#include "draw/wizard/painter.h"
#include "engine/language.h"
#include "games/wizard/game.h"
#include "log/head.h"

/* The panel teaches the game during this many rounds. */
enum { TEACHING_ROUNDS = 3 };

struct _RhWzTable {
    RhTable parent_instance;

    RhWzOverlay overlay;
    GtkLabel *title;
    GtkLabel *instruction;
    GtkLabel *lesson_text;
};

G_DEFINE_FINAL_TYPE(RhWzTable, rh_wz_table, RH_TYPE_TABLE)

static const RhKeyHelp keys[] = {
    {"0...9", N_("Bid")},
    {"l", N_("Last Trick")},
    {"s", N_("Score Sheet")},
    {0},
};

static const RhWzState *view_of(RhTable *table)
{
    return rh_wz_state(rh_table_get_view(table));
}

static char *instruct_play(const RhWzRound *round, int seat)
{
    const int need = round->bids[seat] - round->taken[seat];
    GString *text =
        g_string_new(round->count == 0 ? _("Lead any card.") : _("Play one of the raised cards."));

    g_string_append_c(text, ' ');
    if (need > 0)
        g_string_append_printf(
            text, ngettext("You need %d more trick.", "You need %d more tricks.", need), need);
    else
        g_string_append(text, _("You want no more tricks."));
    return g_string_free(text, FALSE);
}

static char *instruct(RhTable *table)
{
    const RhWzState *view = view_of(table);
    const int seat = rh_wz_to_act((const RhState *)view);

    if (seat == RH_NO_SEAT || rh_head_is_finished(rh_document_head(rh_table_get_document(table))))
        return NULL;
    if (!rh_table_can_act(table))
        return g_strdup_printf(
            _("It is the turn of %s."),
            rh_audience_name(rh_document_get_audience(rh_table_get_document(table)), seat));
    if (view->phase == RH_WZ_PHASE_PLAY)
        return instruct_play(&view->round, seat);
    return g_strdup(
        view->phase == RH_WZ_PHASE_BID
            ? _("Look at your hand, and click the number of tricks that you will take.")
            : _("You deal, and a wizard was turned up. Click the suit that is to be trump."));
}

static const char *lesson_for(const RhWzState *view)
{
    static const char *const lessons[TEACHING_ROUNDS][2] = {
        {N_("Each seat plays one card, and the best takes the trick. Bid how many you will take: "
            "an exact bid earns 20, and 10 a trick. Each trick over or under costs 10."),
         N_("A wizard, with the star, beats everything. Next come trumps, and then the suit that "
            "was led. A jester, with the bell, loses to all.")},
        {N_("Each round has one card more. Count on your wizards, high trumps and aces. A bid of 0 "
            "earns 20 too."),
         N_("Follow the led suit if you can. A wizard or a jester may be played at any time.")},
        {N_("Compare the bids with the tricks. If they add up to fewer, somebody will be made to "
            "take one too many."),
         N_("Once you have your tricks, get rid of your high cards whenever they cannot win.")},
    };

    if (view->round.number < 1 || view->round.number > TEACHING_ROUNDS)
        return NULL;
    return _(lessons[view->round.number - 1][view->phase >= RH_WZ_PHASE_PLAY]);
}

static void refresh(RhTable *table)
{
    RhWzTable *self = RH_WZ_TABLE(table);
    const RhWzState *view = view_of(table);
    g_autofree char *title =
        g_strdup_printf(_("Round %1$d of %2$d"), view->round.number, view->rules->rounds);
    g_autofree char *instruction = instruct(table);

    self->overlay.hovered = -1;
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->instruction, instruction ? instruction : "");
    rh_label_show(self->lesson_text, lesson_for(view));
}

static GtkWidget *build_panel(RhTable *table)
{
    RhWzTable *self = RH_WZ_TABLE(table);
    GtkBox *panel = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));

    self->title = GTK_LABEL(rh_label_new(NULL, "heading"));
    self->instruction = GTK_LABEL(rh_label_new(NULL, "wz-instruction"));
    self->lesson_text = GTK_LABEL(rh_label_new(NULL, "note accented"));
    gtk_label_set_yalign(self->instruction, 0);
    gtk_box_append(panel, GTK_WIDGET(self->title));
    gtk_box_append(panel, GTK_WIDGET(self->instruction));
    gtk_box_append(panel, GTK_WIDGET(self->lesson_text));
    return GTK_WIDGET(panel);
}

static void play(RhTable *table, RhWzVerb verb, int value)
{
    const RhAction action = rh_wz_action(verb, value);

    rh_table_look_at(table, -1);
    rh_table_play(table, &action, 1);
}

static void press(RhTable *table, const RhPress *gesture)
{
    const RhSprite *sprite = gesture->sprite;

    /* The second click of a double click would play the card that moved under the pointer. */
    if (sprite && sprite->kind >= RH_WZ_TARGET_ACTION && !gesture->secondary && gesture->count < 2)
        play(table, sprite->kind - RH_WZ_TARGET_ACTION, sprite->value);
}

static void hover(RhTable *table, const RhSprite *sprite)
{
    RhWzOverlay *overlay = &RH_WZ_TABLE(table)->overlay;
    const int before = overlay->hovered;

    overlay->hovered =
        sprite && sprite->kind == RH_WZ_TARGET_ACTION + RH_WZ_DO_PLAY ? sprite->value : -1;
    if (overlay->hovered != before)
        rh_table_redraw(table);
}

static void bid_cb(GSimpleAction *action, GVariant *bid, gpointer table)
{
    if (rh_table_can_act(table) && view_of(table)->phase == RH_WZ_PHASE_BID)
        play(table, RH_WZ_DO_BID, g_variant_get_int32(bid));
}

static void show_cb(GSimpleAction *action, GVariant *parameter, gpointer table)
{
    const int show = g_variant_get_int32(parameter);

    rh_table_look_at(table, rh_table_get_frame(table)->focus == show ? -1 : show);
}

static void build_menu(RhTable *table, GMenu *menu, GActionMap *actions,
                       GtkShortcutController *shortcuts)
{
    static const GActionEntry entries[] = {{"bid", bid_cb, "i"}, {"show", show_cb, "i"}};

    G_STATIC_ASSERT(RH_WZ_SHOW_LAST_TRICK == 1 && RH_WZ_SHOW_SHEET == 2);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), table);
    rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), "l", "table.show(1)");
    rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), "s", "table.show(2)");
    for (int bid = 0; bid <= 9; bid++) {
        g_autofree char *trigger = g_strdup_printf("%d|KP_%d", bid, bid);
        g_autofree char *action = g_strdup_printf("table.bid(%d)", bid);

        rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), trigger, action);
    }
}

static const void *get_overlay(RhTable *table)
{
    return &RH_WZ_TABLE(table)->overlay;
}

static guint bot_delay(RhTable *table)
{
    const RhWzRound *round = &view_of(table)->round;
    const RhOptions *preferences = &rh_table_get_frame(table)->preferences;

    return rh_wz_preferred_ms(preferences, round->tricks > 0 && round->count == 0
                                               ? RH_WZ_PREFER_TRICK_PAUSE
                                               : RH_WZ_PREFER_MOVE_DELAY);
}

static void rh_wz_table_class_init(RhWzTableClass *klass)
{
    RhTableClass *table = RH_TABLE_CLASS(klass);

    table->layout = RH_TABLE_SIDEBAR;
    table->keys = keys;
    table->build_rules = rh_wz_rules_page_new;
    table->build_panel = build_panel;
    table->build_menu = build_menu;
    table->refresh = refresh;
    table->get_overlay = get_overlay;
    table->hover = hover;
    table->press = press;
    table->bot_delay = bot_delay;
}

static void rh_wz_table_init(RhWzTable *self)
{
}
