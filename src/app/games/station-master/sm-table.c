#include "app/games/station-master/sm-table.h"

#include "app/games/station-master/panel.h"
#include "app/games/station-master/rules-page.h"
#include "app/widgets/helpers.h"
#include "draw/station-master/layout.h"
#include "engine/language.h"
#include "games/station-master/wording/sprites.h"
#include "log/head.h"

struct _RhSmTable {
    RhTable parent_instance;

    RhSmControls *controls;
    RhSmPrompt prompt;
    RhSmPanel *panel;
    GSimpleAction *choose;
    int turn; /* tells one seat's decision in a Stage from the next */
};

G_DEFINE_FINAL_TYPE(RhSmTable, rh_sm_table, RH_TYPE_TABLE)

static const RhKeyHelp keys[] = {
    {"s", N_("Switch")},
    {"d", N_("Draw")},
    {"a", N_("Freight Agent")},
    {"e", N_("End the turn, or do the routine work")},
    {0},
};

static const RhSmState *view_of(RhTable *table)
{
    return rh_sm_state(rh_table_get_view(table));
}

static const RhAudience *audience_of(RhTable *table)
{
    return rh_document_get_audience(rh_table_get_document(table));
}

static RhSmPrompt waiting_prompt(RhTable *table)
{
    const RhSmState *view = view_of(table);

    if (view->seat == RH_NO_SEAT ||
        rh_head_is_finished(rh_document_head(rh_table_get_document(table))))
        return (RhSmPrompt){0};
    return (RhSmPrompt){.title = rh_sm_phase_name(view->phase),
                        .instruction =
                            rh_sm_text(_("It is the turn of %s."),
                                       rh_audience_name(audience_of(table), view->seat))};
}

static void show_prompt(RhSmTable *self)
{
    const gboolean deciding = rh_table_can_act(RH_TABLE(self));
    const RhSmPhase phase = self->controls->overlay.phase;

    self->prompt = deciding ? rh_sm_prompt(self->controls) : waiting_prompt(RH_TABLE(self));
    if (deciding && audience_of(RH_TABLE(self))->you != self->controls->view.seat)
        self->prompt.instruction =
            rh_sm_text(C_("whose, and what", "%1$s: %2$s"),
                       rh_audience_name(audience_of(RH_TABLE(self)), self->controls->view.seat),
                       self->prompt.instruction.text);
    rh_sm_panel_show_prompt(self->panel, &self->prompt);
    g_simple_action_set_state(self->choose, g_variant_new_int32((int)phase - RH_SM_PHASE_SWITCH));
}

static void refresh(RhTable *table)
{
    RhSmTable *self = RH_SM_TABLE(table);
    const RhSmState *view = view_of(table);
    const gboolean deciding = rh_table_can_act(table);
    const int turn =
        (view->time * RH_SM_MAX_SEATS + view->seat) * 2 + (view->phase == RH_SM_PHASE_WORK);

    if (deciding)
        rh_sm_controls_set_view(self->controls, view);
    if (deciding && turn != self->turn) {
        self->turn = turn;
        rh_table_look_at(table, -1);
    }
    rh_sm_panel_show_position(self->panel, view, audience_of(table), deciding);
    show_prompt(self);
}

static gboolean tells(RhTable *table, const RhRemark *remark)
{
    return rh_sm_panel_forecasts(RH_SM_TABLE(table)->panel, remark);
}

static void respond(RhSmTable *self, const RhSmResponse *response)
{
    RhTable *table = RH_TABLE(self);

    if (response->actions.len > 0 &&
        rh_table_play(table, response->actions.items, response->actions.len))
        return;
    if (response->refusal.text[0])
        rh_table_refuse(table, response->refusal.text);
    show_prompt(self);
    rh_table_redraw(table);
    if (response->focus.text[0])
        rh_table_focus(table, response->focus.text);
}

static gboolean is_at_home(RhTable *table)
{
    RhFrame frame = *rh_table_get_frame(table);

    frame.overlay = &RH_SM_TABLE(table)->controls->overlay;
    return rh_sm_layout(view_of(table), &frame).seat == view_of(table)->seat;
}

/* Whether a sprite is part of another seat's Office Area, which is only there to be looked at. */
static gboolean is_foreign(RhTable *table, const RhSprite *sprite)
{
    if (!sprite || is_at_home(table))
        return FALSE;
    if (sprite->kind == RH_SM_TARGET_ACTION)
        return rh_sm_unpack(sprite->value).verb <= RH_SM_DO_HOLD;
    return sprite->kind >= RH_SM_TARGET_SQUARE && sprite->kind <= RH_SM_TARGET_BOX;
}

/* Among several people, the hand on show may be that of whoever had the computer last. */
static gboolean is_other_hand(RhTable *table, const RhSprite *sprite)
{
    return sprite && sprite->kind == RH_SM_TARGET_HAND &&
           view_of(table)->viewer != view_of(table)->seat;
}

static void hover(RhTable *table, const RhSprite *sprite)
{
    if (rh_sm_controls_hover(RH_SM_TABLE(table)->controls,
                             is_foreign(table, sprite) ? NULL : sprite))
        rh_table_redraw(table);
}

static void press(RhTable *table, const RhPress *gesture)
{
    RhSmTable *self = RH_SM_TABLE(table);
    const RhSprite *sprite = gesture->sprite;
    g_auto(RhSmResponse) response = {0};

    if (gesture->secondary || is_other_hand(table, sprite) || (sprite && sprite->focus >= 0))
        return;
    if (is_foreign(table, sprite)) {
        rh_table_say(table, _("That was another seat’s Office Area. This one is yours."));
        rh_table_look_at(table, view_of(table)->seat);
        return;
    }
    rh_sm_controls_press(self->controls, sprite, &response);
    if (self->controls->overlay.slot != RH_SM_NONE)
        rh_table_look_at(table, -1);
    respond(self, &response);
}

static gboolean drag_begin(RhTable *table, const RhSprite *sprite, RhPoint point)
{
    RhSmTable *self = RH_SM_TABLE(table);

    if (is_foreign(table, sprite) || is_other_hand(table, sprite) ||
        !rh_sm_controls_lift(self->controls, sprite, point))
        return FALSE;
    rh_table_look_at(table, -1);
    respond(self, &(RhSmResponse){0});
    return TRUE;
}

static void drag_move(RhTable *table, RhPoint point)
{
    rh_sm_controls_drag(RH_SM_TABLE(table)->controls,
                        rh_scene_hit(rh_table_get_scene(table), point), point);
    rh_table_redraw(table);
}

static void drag_end(RhTable *table, RhPoint point)
{
    g_auto(RhSmResponse) response = {0};

    rh_sm_controls_drop(RH_SM_TABLE(table)->controls,
                        rh_scene_hit(rh_table_get_scene(table), point), &response);
    respond(RH_SM_TABLE(table), &response);
}

static gboolean cancel(RhTable *table)
{
    const gboolean held = rh_sm_controls_cancel(RH_SM_TABLE(table)->controls);

    /* After a jump, the controls are a position behind until the refresh. */
    if (held)
        show_prompt(RH_SM_TABLE(table));
    return held;
}

static void choose_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhSmTable *self = data;
    const int choice = g_variant_get_int32(parameter);
    const gboolean in_mind = (int)self->controls->overlay.phase == RH_SM_PHASE_SWITCH + choice;
    g_auto(RhSmResponse) response = {0};
    RhRefusal why;

    if (!rh_table_can_act(data) || !self->prompt.local_ops || choice < 0 || choice >= RH_SM_CHOICES)
        return;
    if (rh_sm_check(&self->controls->view, &RH_SM_ACTION(RH_SM_DO_SWITCH + choice), &why))
        rh_sm_controls_consider(self->controls, in_mind ? RH_SM_NONE : choice);
    else if (!in_mind)
        response.refusal = rh_sm_text("%s", why.message);
    if (self->controls->overlay.train != RH_SM_NO_TRAIN)
        response.focus = rh_sm_sprite_train(self->controls->overlay.train);
    rh_table_look_at(data, -1);
    respond(self, &response);
}

static void run_command(RhSmTable *self, RhSmCommand command)
{
    g_auto(RhSmResponse) response = {0};

    if (!rh_table_can_act(RH_TABLE(self)))
        return;
    rh_sm_command(self->controls, command, &response);
    respond(self, &response);
}

static void main_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    run_command(data, RH_SM_TABLE(data)->prompt.main.command);
}

static void other_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    run_command(data, RH_SM_TABLE(data)->prompt.other.command);
}

static GtkWidget *build_panel(RhTable *table)
{
    RH_SM_TABLE(table)->panel = rh_sm_panel_new(table);
    return GTK_WIDGET(RH_SM_TABLE(table)->panel);
}

static void build_menu(RhTable *table, GMenu *menu, GActionMap *actions,
                       GtkShortcutController *shortcuts)
{
    static const GActionEntry entries[] = {
        {"choose", choose_cb, "i", "-1"},
        {"main", main_cb},
        {"other", other_cb},
    };
    static const char *const bindings[][2] = {
        {"s", "table.choose(0)"},
        {"d", "table.choose(1)"},
        {"a", "table.choose(2)"},
        {"e", "table.main"},
    };

    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), table);
    RH_SM_TABLE(table)->choose = G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "choose"));
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
        rh_shortcuts_add(GTK_EVENT_CONTROLLER(shortcuts), bindings[i][0], bindings[i][1]);
}

static const void *get_overlay(RhTable *table)
{
    return &RH_SM_TABLE(table)->controls->overlay;
}

static void automate(RhTable *table, RhActions *actions)
{
    rh_sm_automate(view_of(table), &rh_table_get_frame(table)->preferences, actions);
}

static void show_hint(RhTable *table, const RhActions *plan)
{
    RhActions *hint = &RH_SM_TABLE(table)->controls->overlay.hint;

    hint->len = 0;
    if (!plan)
        return;
    rh_actions_extend(hint, plan);
    rh_table_look_at(table, -1);
}

static gboolean needs_privacy(RhTable *table, const RhState *view)
{
    return rh_sm_state(view)->phase == RH_SM_PHASE_CHOOSE ||
           rh_sm_state(view)->phase == RH_SM_PHASE_DRAW;
}

static void rh_sm_table_finalize(GObject *object)
{
    rh_sm_controls_free(RH_SM_TABLE(object)->controls);
    G_OBJECT_CLASS(rh_sm_table_parent_class)->finalize(object);
}

static void rh_sm_table_class_init(RhSmTableClass *klass)
{
    RhTableClass *table = RH_TABLE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_sm_table_finalize;
    table->layout = RH_TABLE_SIDEBAR;
    table->keys = keys;
    table->build_rules = rh_sm_rules_page_new;
    table->build_panel = build_panel;
    table->build_menu = build_menu;
    table->refresh = refresh;
    table->tells = tells;
    table->get_overlay = get_overlay;
    table->hover = hover;
    table->press = press;
    table->drag_begin = drag_begin;
    table->drag_move = drag_move;
    table->drag_end = drag_end;
    table->cancel = cancel;
    table->automate = automate;
    table->show_hint = show_hint;
    table->needs_privacy = needs_privacy;
}

static void rh_sm_table_init(RhSmTable *self)
{
    self->controls = rh_sm_controls_new();
}
