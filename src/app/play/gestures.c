#include "app/play/gestures.h"

#include <math.h>

enum { SHAKE_MS = 280, SHAKE_SWINGS = 2, SHAKE_FRAME_MS = 16 };

struct RhGestures {
    RhDesk *desk;
    RhSender *sender;

    RhLift *lift;      /* of the drag, or NULL */
    guint lift_serial; /* the desk's, which voids the drag if it changes */
    RhPoint grabbed_at;
    double farthest;

    guint shake_source;
    guint shake_serial;
    gint64 shake_start;
};

static gboolean can_act_now(const RhGestures *self)
{
    return self->desk->situation.can_act && !rh_sender_is_waiting(self->sender);
}

/* ---- Responses ---- */

static gboolean cancel(gpointer player)
{
    RhGestures *self = player;
    RhDesk *desk = self->desk;

    if (!desk->situation.can_act || desk->has_promise || !desk->controller->cancel)
        return FALSE;

    g_auto(RhResponse) response = rh_response_none(&desk->situation);
    const gboolean held = desk->controller->cancel(&desk->situation, &response);

    if (rh_desk_select(desk, &response.selection))
        rh_board_redraw(desk->board);
    if (response.unfocuses)
        rh_board_focus(desk->board, NULL);
    return held;
}

static double carried_width(const RhScene *scene)
{
    for (guint i = 0; scene && i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->flags & RH_SPRITE_CARRIED)
            return sprite->box.width;
    }
    return 0;
}

static gboolean shake_cb(gpointer data)
{
    RhGestures *self = data;
    RhDesk *desk = self->desk;
    const double share =
        (double)(g_get_monotonic_time() - self->shake_start) / G_TIME_SPAN_MILLISECOND / SHAKE_MS;

    if (desk->serial == self->shake_serial && share < 1) {
        desk->carried_by.x = 0.07 * carried_width(rh_board_get_scene(desk->board)) * (1 - share) *
                             sin(2 * G_PI * SHAKE_SWINGS * share);
        rh_board_redraw(desk->board);
        return G_SOURCE_CONTINUE;
    }
    self->shake_source = 0;
    if (desk->serial == self->shake_serial)
        cancel(self);
    return G_SOURCE_REMOVE;
}

static void shake(RhGestures *self)
{
    if (!rh_board_animates(self->desk->board)) {
        cancel(self);
        return;
    }
    self->shake_serial = self->desk->serial;
    self->shake_start = g_get_monotonic_time();
    if (!self->shake_source)
        self->shake_source = g_timeout_add(SHAKE_FRAME_MS, shake_cb, self);
}

void rh_gestures_respond(RhGestures *self, const RhResponse *response)
{
    RhDesk *desk = self->desk;

    if (response->actions.len > 0) {
        rh_caption_hide(&desk->caption);
        rh_sender_play(self->sender, response);
    } else if (rh_desk_select(desk, &response->selection)) {
        rh_board_redraw(desk->board);
    }
    rh_board_look_at(desk->board, response->look_at);
    if (response->voice == RH_VOICE_SHAKE)
        shake(self);
    rh_desk_say(desk, response->voice, response->message);
    if (response->unfocuses || response->focus[0])
        rh_board_focus(desk->board, response->unfocuses ? NULL : response->focus);
    if (response->request != RH_REQUEST_NONE)
        g_signal_emit_by_name(desk, "request", response->request);
}

/* ---- Pointing and pressing ---- */

static RhScene *compose(gpointer player)
{
    const RhDesk *desk = ((RhGestures *)player)->desk;

    if (!desk->situation.can_act)
        return NULL;

    RhScene *scene = rh_controller_compose(desk->controller, &desk->situation, &desk->preview);

    rh_scene_carry(scene, desk->carried_by);
    return scene;
}

static void preview_hover(RhDesk *desk, const RhSprite *sprite)
{
    desk->preview.len = 0;
    if (desk->controller->hover)
        desk->controller->hover(&desk->situation, sprite, &desk->preview);
}

static void hover(gpointer player, const RhSprite *sprite)
{
    RhDesk *desk = ((RhGestures *)player)->desk;
    const gboolean was_showing = desk->preview.len > 0;

    if (!can_act_now(player))
        return;
    preview_hover(desk, sprite);
    if (was_showing || desk->preview.len > 0)
        rh_board_redraw(desk->board);
}

static void touch_sprite(RhGestures *self, const RhSprite *sprite, RhTouch touch)
{
    g_auto(RhResponse) response =
        rh_controller_press(self->desk->controller, &self->desk->situation, sprite, touch);

    rh_gestures_respond(self, &response);
}

/* A press that had to wait for the host. */
typedef struct {
    RhTouch touch;
    RhPoint point;
    char id[64]; /* empty on the bare board */
    guint64 look;
} Press;

/* It counts only if the same thing is still in that place. */
static void press_late(gpointer player, gconstpointer input)
{
    const Press *press = input;
    const RhScene *scene = rh_board_get_scene(((RhGestures *)player)->desk->board);
    const RhSprite *sprite = scene ? rh_scene_find(scene, press->id) : NULL;

    if (!press->id[0] || press->touch == RH_TOUCH_SECONDARY)
        touch_sprite(player, NULL, press->touch);
    else if (sprite && sprite->look == press->look && rh_rect_contains(sprite->box, press->point))
        touch_sprite(player, sprite, press->touch);
}

static void press(gpointer player, const RhSprite *sprite, RhTouch touch, RhPoint point)
{
    RhGestures *self = player;
    Press late = {touch, point, .look = sprite ? sprite->look : 0};

    if (can_act_now(self)) {
        touch_sprite(self, sprite, touch);
    } else if (self->desk->situation.can_act) {
        RH_FORMAT(late.id, "%s", sprite ? sprite->id : "");
        rh_sender_take(self->sender, RH_INPUT_MOVE, press_late, self, &late, sizeof late);
    }
}

/* ---- Dragging ---- */

static gboolean drag_begin(gpointer player, const RhSprite *sprite, RhPoint point)
{
    RhGestures *self = player;
    RhDesk *desk = self->desk;

    g_clear_pointer(&self->lift, rh_lift_free);
    if (can_act_now(self))
        self->lift = rh_controller_lift(desk->controller, &desk->situation, sprite);
    if (!self->lift)
        return FALSE;
    rh_desk_select(desk, &self->lift->start.selection);
    rh_board_look_at(desk->board, self->lift->start.look_at);
    self->lift_serial = desk->serial;
    self->grabbed_at = point;
    self->farthest = 0;
    return TRUE;
}

static gboolean is_dragging(const RhGestures *self)
{
    return self->lift && self->lift_serial == self->desk->serial && can_act_now(self);
}

static RhPoint offset_of(const RhGestures *self, RhPoint point)
{
    return (RhPoint){point.x - self->grabbed_at.x, point.y - self->grabbed_at.y};
}

static const RhSprite *sprite_under(const RhGestures *self, RhPoint point)
{
    return self->lift->aim == RH_AIM_UNDER
               ? rh_scene_hit(rh_board_get_scene(self->desk->board), point)
               : NULL;
}

static void drag_move(gpointer player, RhPoint point)
{
    RhGestures *self = player;
    RhDesk *desk = self->desk;
    const RhPoint offset = offset_of(self, point);

    if (!is_dragging(self))
        return;
    self->farthest = MAX(self->farthest, hypot(offset.x, offset.y));
    if (self->lift->aim == RH_AIM_SWIPE)
        return;

    const RhDropTarget *target = rh_lift_aim(self->lift, offset);

    desk->carried_by = self->lift->ghost ? point : offset;
    preview_hover(desk, sprite_under(self, point));
    if (target)
        rh_actions_extend(&desk->preview, &target->response.actions);
    rh_board_redraw(desk->board);
}

static void let_go_late(gpointer player, gconstpointer input)
{
    const RhGestures *self = player;

    if (self->lift_serial == self->desk->serial)
        cancel(player);
}

static gboolean drag_end(gpointer player, RhPoint point)
{
    RhGestures *self = player;

    if (!is_dragging(self)) {
        rh_sender_take(self->sender, RH_INPUT_LASTING, let_go_late, self, NULL, 0);
        return TRUE;
    }
    drag_move(self, point);

    const RhSprite *under = sprite_under(self, point);
    g_autoptr(RhLift) lift = g_steal_pointer(&self->lift);
    const RhDropTarget *target = rh_lift_aim(lift, offset_of(self, point));
    const gboolean dragged = target || self->farthest > lift->slip;

    if (target)
        rh_gestures_respond(self, &target->response);
    else
        touch_sprite(self, under, RH_TOUCH_DROP);
    return dragged;
}

static gboolean steers(gpointer player)
{
    const RhDesk *desk = ((RhGestures *)player)->desk;

    return desk->controller->steers && desk->situation.can_act;
}

RhGestures *rh_gestures_new(RhDesk *desk, RhSender *sender)
{
    static const RhBoardHandler handler = {compose,   hover,    press,  drag_begin,
                                           drag_move, drag_end, cancel, steers};
    RhGestures *self = g_new(RhGestures, 1);

    *self = (RhGestures){desk, sender};
    rh_board_set_handler(desk->board, &handler, self);
    return self;
}

void rh_gestures_free(RhGestures *self)
{
    rh_board_set_handler(self->desk->board, NULL, NULL);
    g_clear_handle_id(&self->shake_source, g_source_remove);
    g_clear_pointer(&self->lift, rh_lift_free);
    g_free(self);
}
