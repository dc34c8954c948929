/* Turns the pointer and the keys on the board into its handler's gestures. */
#include "app/board/board-private.h"
#include "app/board/board.h"

#include <math.h>

/* In pixels. An unsteady hand slips this far between the clicks of a double click. */
enum { DRAG_THRESHOLD = 6, CLICK_SLIP = 14 };

static const RhSprite *sprite_at(RhBoard *self, RhPoint point)
{
    return self->scene ? rh_scene_hit(self->scene, point) : NULL;
}

void rh_board_press(RhBoard *self, const RhSprite *sprite, RhTouch touch, RhPoint point)
{
    /* The board may be drawn again while the sprite is still being read. */
    g_autoptr(RhScene) scene = self->scene ? rh_scene_ref(self->scene) : NULL;

    rh_board_skip(self);
    g_signal_emit_by_name(self, "touched");
    if (touch != RH_TOUCH_KEY)
        rh_board_hide_callout(self);
    if (sprite && sprite->focus >= 0)
        rh_board_look_at(self, sprite->focus);
    if (self->handler)
        self->handler->press(self->player, sprite, touch, point);
}

static void hover(RhBoard *self, RhPoint point)
{
    const RhSprite *sprite = sprite_at(self, point);
    const gboolean offered = sprite && (sprite->flags & RH_SPRITE_OFFERED || sprite->focus >= 0);

    if (offered != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), offered ? "pointer" : NULL);
    rh_board_point_at(self, sprite, FALSE);
}

static void motion_cb(RhBoard *self, double x, double y)
{
    /* GTK repeats the last motion after each layout, which must not take over from the keyboard. */
    if (x == self->pointer_at.x && y == self->pointer_at.y)
        return;
    self->pointer_at = (RhPoint){x, y};
    if (self->pointer == RH_POINTER_UP)
        hover(self, self->pointer_at);
}

static void leave_cb(RhBoard *self)
{
    if (self->pointer == RH_POINTER_UP)
        rh_board_point_at(self, NULL, FALSE);
}

static void pointer_down_cb(RhBoard *self, double x, double y, GtkGestureSingle *gesture)
{
    const guint button = gtk_gesture_single_get_current_button(gesture);

    self->pressed_at = (RhPoint){x, y};
    self->pointer = button > GDK_BUTTON_PRIMARY ? RH_POINTER_SPENT : RH_POINTER_DOWN;
    rh_board_skip(self);
    rh_board_hide_callout(self);
    if (button == GDK_BUTTON_SECONDARY)
        rh_board_press(self, sprite_at(self, self->pressed_at), RH_TOUCH_SECONDARY,
                       self->pressed_at);
}

static void pointer_moved_cb(RhBoard *self, double dx, double dy)
{
    if (!self->handler)
        return;
    if (self->pointer == RH_POINTER_DOWN && hypot(dx, dy) > DRAG_THRESHOLD) {
        const RhSprite *sprite = sprite_at(self, self->pressed_at);

        if (sprite && self->handler->drag_begin(self->player, sprite, self->pressed_at))
            self->pointer = RH_POINTER_DRAGGING;
    }
    if (self->pointer == RH_POINTER_DRAGGING)
        self->handler->drag_move(self->player,
                                 (RhPoint){self->pressed_at.x + dx, self->pressed_at.y + dy});
}

static RhTouch count_clicks(RhBoard *self, RhPoint point)
{
    const gint64 now = g_get_monotonic_time();
    int time_ms = 0, reach = 0;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &time_ms,
                 "gtk-double-click-distance", &reach, NULL);

    const gboolean again = now - self->last_click_time < time_ms * G_TIME_SPAN_MILLISECOND &&
                           hypot(point.x - self->last_click_at.x,
                                 point.y - self->last_click_at.y) <= MAX(2 * reach, CLICK_SLIP);

    self->clicks = again && self->clicks == 1 ? 2 : 1;
    self->last_click_time = now;
    self->last_click_at = point;
    return self->clicks == 2 ? RH_TOUCH_DOUBLE : RH_TOUCH_CLICK;
}

static void click(RhBoard *self)
{
    rh_board_press(self, sprite_at(self, self->pressed_at), count_clicks(self, self->pressed_at),
                   self->pressed_at);
}

static void pointer_up_cb(RhBoard *self, double dx, double dy)
{
    const RhPoint point = {self->pressed_at.x + dx, self->pressed_at.y + dy};
    const RhPointerState was = self->pointer;

    self->pointer = RH_POINTER_UP;
    if (was == RH_POINTER_DRAGGING && self->handler) {
        if (!self->handler->drag_end(self->player, point))
            click(self);
        rh_board_redraw(self);
    } else if (was == RH_POINTER_DOWN &&
               (hypot(dx, dy) <= DRAG_THRESHOLD ||
                sprite_at(self, self->pressed_at) == sprite_at(self, point))) {
        click(self);
    }
}

gboolean rh_board_cancel(RhBoard *self)
{
    if (self->pointer != RH_POINTER_UP)
        self->pointer = RH_POINTER_SPENT;
    rh_board_hide_callout(self);
    return self->handler && self->handler->cancel(self->player);
}

static void drag_broken_cb(RhBoard *self)
{
    if (self->pointer == RH_POINTER_DRAGGING)
        rh_board_cancel(self);
    self->pointer = RH_POINTER_SPENT;
}

static void long_press_cb(RhBoard *self, double x, double y)
{
    const RhPoint point = {x, y};

    if (self->pointer != RH_POINTER_DOWN)
        return;
    self->pointer = RH_POINTER_SPENT;
    rh_board_press(self, sprite_at(self, point), RH_TOUCH_SECONDARY, point);
    rh_board_point_at(self, sprite_at(self, point), TRUE);
}

/* Arrows are taken here, so that they move the focus whatever a page uses them for. */
static gboolean key_cb(RhBoard *self, guint key, guint code, GdkModifierType modifiers)
{
    static const struct {
        guint key;
        GtkDirectionType direction;
    } arrows[] = {
        {GDK_KEY_Left, GTK_DIR_LEFT},
        {GDK_KEY_Right, GTK_DIR_RIGHT},
        {GDK_KEY_Up, GTK_DIR_UP},
        {GDK_KEY_Down, GTK_DIR_DOWN},
    };

    if (self->handler && self->handler->steers(self->player) &&
        !gtk_widget_get_focus_child(GTK_WIDGET(self)))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (key == arrows[i].key && !(modifiers & gtk_accelerator_get_default_mod_mask()))
            return rh_board_move_focus(GTK_WIDGET(self), arrows[i].direction);
    }
    return FALSE;
}

void rh_board_init_input(RhBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *long_press = gtk_gesture_long_press_new();

    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_cb), self);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(pointer_down_cb), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(pointer_moved_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(pointer_up_cb), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(drag_broken_cb), self);
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(long_press), TRUE);
    g_signal_connect_swapped(long_press, "pressed", G_CALLBACK(long_press_cb), self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, keys);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(long_press));
}
