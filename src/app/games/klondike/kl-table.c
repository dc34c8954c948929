#include "app/games/klondike/kl-table-private.h"
#include "app/settings.h"
#include "draw/klondike/layout.h"
#include "engine/language.h"
#include "games/klondike/rules/assist.h"
#include "games/klondike/wording/words.h"
#include "progress/occasion.h"

#include <math.h>

enum { SHAKE_MS = 280, SHAKE_SWINGS = 2, SHAKE_FRAME_MS = 16 };

G_DEFINE_FINAL_TYPE(RhKlTable, rh_kl_table, RH_TYPE_TABLE)

static int preference(RhKlTable *self, RhKlPreference which)
{
    return rh_kl_preference(rh_table_get_frame(RH_TABLE(self)), which);
}

/* ---- Answering a gesture ---- */

static gboolean shake_cb(gpointer data)
{
    RhKlTable *self = data;
    const double share =
        (double)(g_get_monotonic_time() - self->shake_start) / G_TIME_SPAN_MILLISECOND / SHAKE_MS;
    const double reach = 0.07 * rh_kl_layout(rh_table_get_frame(data)).card_width;

    if (self->hand.overlay.grip != RH_KL_GRIP_SHAKEN) {
        self->shake_source = 0;
        return G_SOURCE_REMOVE;
    }
    if (share < 1)
        self->hand.overlay.offset.x = reach * (1 - share) * sin(2 * G_PI * SHAKE_SWINGS * share);
    else
        rh_kl_hand_let_go(&self->hand);
    rh_table_redraw(data);
    return G_SOURCE_CONTINUE;
}

static void balk(RhKlTable *self, RhKlCard card, gboolean in_words)
{
    if (in_words || rh_settings_animation_speed() <= 0 ||
        !adw_get_enable_animations(GTK_WIDGET(self->bar))) {
        g_autofree char *text =
            g_strdup_printf(_("The %s has nowhere to go."), rh_kl_card_name(card));

        rh_table_refuse(RH_TABLE(self), text);
        return;
    }
    self->hand.overlay.grip = RH_KL_GRIP_SHAKEN;
    self->hand.overlay.card = card;
    self->shake_start = g_get_monotonic_time();
    if (!self->shake_source)
        self->shake_source = g_timeout_add(SHAKE_FRAME_MS, shake_cb, self);
}

/* Focuses the top of a place. `card` says which foundation is meant. */
static void focus_place(RhKlTable *self, int place, RhKlCard card)
{
    const RhKlPosition *position = &rh_kl_table_view(self)->position;
    const RhKlSuit suit = rh_kl_card_suit(card);
    RhKlCard top = rh_kl_position_waste_top(position);
    RhRemark pointer = {0};

    if (place < RH_KL_PILES)
        top = rh_kl_pile_top(&position->piles[place]);
    else if (place == RH_KL_FOUNDATION)
        top = position->foundations[suit] ? rh_kl_card(position->foundations[suit], suit)
                                          : RH_KL_NO_CARD;
    if (top == RH_KL_NO_CARD)
        rh_kl_point_at_place(&pointer, place, card);
    else
        rh_kl_point_at_card(&pointer, top);
    rh_table_focus(RH_TABLE(self), pointer.pieces);
}

/* The focus stays where the card came from, as the next move is often there. */
static void play(RhKlTable *self, RhKlMove move, gboolean keyboard)
{
    const RhAction action = rh_kl_action(move);
    const int from = rh_kl_move_is_draw(move)
                         ? RH_KL_NOWHERE
                         : rh_kl_position_find(&rh_kl_table_view(self)->position, move.card).place;

    if (!rh_table_play(RH_TABLE(self), &action, 1))
        rh_table_redraw(RH_TABLE(self));
    else if (keyboard && from != RH_KL_NOWHERE)
        focus_place(self, from, move.card);
}

void rh_kl_table_obey(RhKlTable *self, RhKlIntent intent, gboolean keyboard)
{
    if (intent.kind == RH_KL_INTENT_PLAY) {
        play(self, intent.move, keyboard);
        return;
    }
    if (intent.kind == RH_KL_INTENT_BALK)
        balk(self, intent.move.card, keyboard);
    rh_table_redraw(RH_TABLE(self));
    if (intent.kind == RH_KL_INTENT_PICK && keyboard && intent.move.to != RH_KL_NOWHERE)
        focus_place(self, intent.move.to, intent.move.card);
}

/* ---- Automatic moves ---- */

static void add_errand(RhKlTable *self, RhActions *actions)
{
    if (self->errand == RH_KL_ERRAND_FINISH)
        rh_kl_auto_complete(rh_kl_table_view(self), actions);
    else if (self->errand == RH_KL_ERRAND_SEND_UP)
        rh_kl_safe_moves(rh_kl_table_view(self), actions);
}

void rh_kl_table_run_errand(RhKlTable *self, RhKlErrand errand)
{
    g_auto(RhActions) actions = {0};

    if (rh_kl_hand_let_go(&self->hand))
        rh_table_redraw(RH_TABLE(self));
    self->errand = errand;
    add_errand(self, &actions);
    if (actions.len > 0)
        rh_table_play(RH_TABLE(self), actions.items, actions.len);
    else
        rh_table_say(RH_TABLE(self), _("No card is safe to send up."));
    self->errand = RH_KL_ERRAND_NONE;
}

static void automate(RhTable *table, RhActions *actions)
{
    RhKlTable *self = RH_KL_TABLE(table);
    const RhKlState *view = rh_kl_table_view(self);
    const RhKlAutomatic wanted = preference(self, RH_KL_PREFER_AUTOMATIC);

    add_errand(self, actions);
    /* The game, and its clock, start with the player's own first move. */
    if (actions->len > 0 || wanted == RH_KL_AUTOMATIC_NEVER || view->moves == 0)
        return;
    if (!view->taken_back && rh_kl_auto_complete(view, NULL) == RH_KL_FINISH_FREE)
        rh_kl_auto_complete(view, actions);
    else if (wanted == RH_KL_AUTOMATIC_SAFE)
        rh_kl_automatic_moves(view, actions);
}

/* ---- Gestures ---- */

/* The board's own count misses a double click whose pointer slips. */
static gboolean repeats_click(RhKlTable *self, RhPoint point)
{
    int limit_ms = 0;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self->bar)), "gtk-double-click-time", &limit_ms,
                 NULL);
    return self->last_click &&
           g_get_monotonic_time() - self->last_click < limit_ms * G_TIME_SPAN_MILLISECOND &&
           hypot(point.x - self->clicked_at.x, point.y - self->clicked_at.y) <= RH_KL_TREMBLE;
}

static void click(RhKlTable *self, RhKlSpriteKind kind, int value, RhPoint point)
{
    const gboolean second = repeats_click(self, point);
    const RhKlTouch first = preference(self, RH_KL_PREFER_CLICK) == RH_KL_CLICK_PICKS
                                ? RH_KL_TOUCH_PICK
                                : RH_KL_TOUCH_MOVE;

    self->last_click = second ? 0 : g_get_monotonic_time();
    self->clicked_at = point;
    rh_kl_table_obey(self,
                     rh_kl_hand_touch(&self->hand, rh_kl_table_view(self), kind, value,
                                      second ? RH_KL_TOUCH_SECOND : first),
                     FALSE);
}

static void press(RhTable *table, const RhPress *press)
{
    RhKlTable *self = RH_KL_TABLE(table);
    const RhKlSpriteKind kind = press->sprite ? press->sprite->kind : RH_KL_SPRITE_NONE;
    const int value = press->sprite ? press->sprite->value : 0;

    if (press->secondary)
        rh_kl_table_run_errand(self, RH_KL_ERRAND_SEND_UP);
    else if (press->keyboard)
        rh_kl_table_obey(
            self,
            rh_kl_hand_touch(&self->hand, rh_kl_table_view(self), kind, value, RH_KL_TOUCH_KEY),
            TRUE);
    else
        click(self, kind, value, press->point);
}

static gboolean drag_begin(RhTable *table, const RhSprite *sprite, RhPoint point)
{
    RhKlTable *self = RH_KL_TABLE(table);

    return sprite->kind == RH_KL_SPRITE_CARD &&
           rh_kl_hand_grab(&self->hand, rh_kl_table_view(self), sprite->value, point);
}

static void drag_move(RhTable *table, RhPoint point)
{
    RhKlTable *self = RH_KL_TABLE(table);

    rh_kl_hand_drag(&self->hand, rh_kl_table_view(self), rh_table_get_frame(table), point);
    rh_table_redraw(table);
}

static void drag_end(RhTable *table, RhPoint point)
{
    RhKlTable *self = RH_KL_TABLE(table);
    const RhKlIntent intent =
        rh_kl_hand_drop(&self->hand, rh_kl_table_view(self), rh_table_get_frame(table), point);

    if (intent.kind == RH_KL_INTENT_TAP)
        click(self, RH_KL_SPRITE_CARD, intent.move.card, point);
    else
        rh_kl_table_obey(self, intent, FALSE);
}

static gboolean cancel(RhTable *table)
{
    return rh_kl_hand_let_go(&RH_KL_TABLE(table)->hand);
}

/* ---- Showing ---- */

static const void *get_overlay(RhTable *table)
{
    return &RH_KL_TABLE(table)->hand.overlay;
}

static void show_hint(RhTable *table, const RhActions *plan)
{
    RhKlTable *self = RH_KL_TABLE(table);

    self->hand.overlay.hinted = plan && plan->len > 0;
    if (self->hand.overlay.hinted)
        self->hand.overlay.hint = rh_kl_action_move(&plan->items[0]);
}

static void tick(RhTable *table)
{
    rh_kl_status_bar_show(RH_KL_TABLE(table)->bar, rh_table_get_document(table),
                          rh_kl_state(rh_table_get_view(table)));
}

static void refresh(RhTable *table)
{
    RhKlTable *self = RH_KL_TABLE(table);

    self->hand = (RhKlHand){0};
    tick(table);
    rh_kl_table_update_actions(self);
    rh_kl_table_update_dead_end(self);
    rh_kl_outlook_update(self->outlook,
                         preference(self, RH_KL_PREFER_WINNABILITY) && rh_table_can_act(table) &&
                             !rh_document_forbids(rh_table_get_document(table), RH_FORBID_HELP));
}

static GtkWidget *build_panel(RhTable *table)
{
    RhKlTable *self = RH_KL_TABLE(table);

    self->outlook = g_object_ref_sink(rh_kl_outlook_new(rh_table_get_document(table)));
    self->bar = g_object_ref_sink(rh_kl_status_bar_new(GTK_WIDGET(self->outlook)));
    self->dead_end = g_object_ref_sink(rh_kl_table_build_dead_end(self));
    rh_table_float(table, self->dead_end);
    return GTK_WIDGET(self->bar);
}

static void rh_kl_table_dispose(GObject *object)
{
    RhKlTable *self = RH_KL_TABLE(object);

    g_clear_handle_id(&self->shake_source, g_source_remove);
    g_cancellable_cancel(self->pasting);
    g_clear_object(&self->pasting);
    g_clear_object(&self->dead_end);
    g_clear_object(&self->outlook);
    g_clear_object(&self->bar);
    G_OBJECT_CLASS(rh_kl_table_parent_class)->dispose(object);
}

static void rh_kl_table_class_init(RhKlTableClass *klass)
{
    RhTableClass *table_class = RH_TABLE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_kl_table_dispose;
    table_class->layout = RH_TABLE_BAR;
    table_class->timed = TRUE;
    table_class->keys = rh_kl_table_keys;
    table_class->build_panel = build_panel;
    table_class->build_menu = rh_kl_table_build_menu;
    table_class->build_rules = rh_kl_rules_page_new;
    table_class->refresh = refresh;
    table_class->tick = tick;
    table_class->get_overlay = get_overlay;
    table_class->press = press;
    table_class->drag_begin = drag_begin;
    table_class->drag_move = drag_move;
    table_class->drag_end = drag_end;
    table_class->cancel = cancel;
    table_class->automate = automate;
    table_class->show_hint = show_hint;
}

static void rh_kl_table_init(RhKlTable *self)
{
    self->pasting = g_cancellable_new();
}
