/* The board over time: the events that wait to be shown, and the clock that animates them. */
#include "app/board/board-private.h"
#include "app/board/board.h"
#include "app/settings.h"
#include "sound/player.h"

/* More events than this at once are not worth watching one by one. */
enum { MAX_WAITING_STEPS = 400 };

/* One event that waits to be shown, as its viewer knows it. */
typedef struct {
    RhState *before;
    RhEvent *event;
    RhState *after;
    int viewer;
} Step;

static void free_step(gpointer data)
{
    Step *step = data;

    g_free(step->before);
    g_free(step->event);
    g_free(step->after);
    g_free(step);
}

void rh_board_drop_steps(RhBoard *self)
{
    g_queue_clear_full(&self->steps, free_step);
}

static gboolean system_reduces_motion(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
    GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;

    g_object_get(gtk_widget_get_settings(widget), "gtk-interface-reduced-motion", &motion, NULL);
    if (motion == GTK_REDUCED_MOTION_REDUCE)
        return TRUE;
#endif
    return !adw_get_enable_animations(widget);
}

gboolean rh_board_animates(RhBoard *self)
{
    return rh_settings_animation_speed() > 0 && !system_reduces_motion(GTK_WIDGET(self));
}

static double read_clock(RhBoard *self)
{
    const gint64 now = g_get_monotonic_time();

    if (self->tick)
        self->clock +=
            (double)(now - self->clock_read) / 1000 * rh_settings_animation_speed() * self->pace;
    self->clock_read = now;
    return self->clock;
}

static void set_shown(RhBoard *self, RhScene *scene)
{
    g_autoptr(RhScene) old = self->shown;

    self->shown = rh_scene_ref(scene);
}

static RhSound sound_of(RhBoard *self, const Step *step)
{
    return self->painter->sound ? self->painter->sound(step->before, step->event, step->after)
                                : RH_SOUND_NONE;
}

static void show_step(RhBoard *self, const Step *step, double now)
{
    RhFrame frame = self->frame;

    frame.viewer = step->viewer;

    g_autoptr(RhScene) scene = rh_painter_compose(self->painter, step->after, &frame);
    g_autoptr(RhCue) cue = rh_cue_new(scene);

    if (!self->shown) {
        self->shown = rh_painter_compose(self->painter, step->before, &frame);
        rh_animator_jump(self->animator, self->shown);
    }
    if (self->painter->choreograph)
        self->painter->choreograph(cue, step->before, step->event, step->after, self->shown, scene,
                                   &frame);
    rh_sprite_cache_prepare(self->cache, scene);
    rh_animator_show(self->animator, scene, cue, now);
    set_shown(self, scene);
    rh_player_play(sound_of(self, step));
    self->hold_until = now + cue->hold;
}

static void settle(RhBoard *self)
{
    rh_board_drop_steps(self);
    if (self->settled)
        return;
    self->settled = TRUE;
    g_signal_emit_by_name(self, "settled");
}

static void rest(RhBoard *self)
{
    if (!self->tick)
        return;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
    g_signal_emit_by_name(self, "rested");
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    RhBoard *self = RH_BOARD(widget);
    const double now = read_clock(self);

    if (!self->scene)
        return G_SOURCE_CONTINUE;
    while (!self->settled && now >= self->hold_until) {
        Step *step = g_queue_pop_head(&self->steps);

        if (!step) {
            rh_animator_show(self->animator, self->scene, NULL, now);
            set_shown(self, self->scene);
            settle(self);
            break;
        }
        show_step(self, step, now);
        free_step(step);
    }
    gtk_widget_queue_draw(widget);
    if (!rh_animator_frame(self->animator, now, self->placements) && self->settled)
        rest(self);
    return G_SOURCE_CONTINUE;
}

static void keep_ticking(RhBoard *self)
{
    read_clock(self);
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick_cb, NULL, NULL);
}

void rh_board_arrive(RhBoard *self, gboolean glide)
{
    glide =
        glide && self->shown && rh_board_animates(self) && gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->scene) {
        if (!glide)
            rh_animator_jump(self->animator, self->scene);
        else if (rh_animator_show(self->animator, self->scene, NULL, read_clock(self)))
            keep_ticking(self);
        set_shown(self, self->scene);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    settle(self);
    if (!glide && self->settled)
        rest(self);
}

void rh_board_restart_motion(RhBoard *self)
{
    /* Events that wait will start from a scene of the new size. */
    g_clear_pointer(&self->shown, rh_scene_unref);
    if (self->scene && g_queue_is_empty(&self->steps)) {
        rh_animator_jump(self->animator, self->scene);
        set_shown(self, self->scene);
    }
    self->hold_until = 0;
}

static void set_view(RhBoard *self, guint position, int viewer)
{
    g_free(self->view);
    self->view = rh_event_log_view_at(self->log, position, viewer);
    self->frame.viewer = viewer;
    rh_board_compose(self);
}

void rh_board_show(RhBoard *self, guint position, int viewer, gboolean glide)
{
    set_view(self, position, viewer);
    rh_board_arrive(self, glide);
}

static void queue_steps(RhBoard *self, guint first, guint count, int viewer)
{
    RhEventLog *log = self->log;
    const RhGame *game = rh_event_log_get_game(log);
    g_autoptr(RhState) state = rh_event_log_state_at(log, first);

    for (guint index = first; index < first + count; index++) {
        const RhEvent *event = rh_event_log_get_event(log, index);
        Step *step = g_new(Step, 1);

        *step = (Step){rh_game_view(game, state, viewer), rh_event_new(game), NULL, viewer};
        rh_event_log_redact(log, state, index, viewer, step->event);
        game->fold(state, event);
        step->after = rh_game_view(game, state, viewer);
        g_queue_push_tail(&self->steps, step);
    }
}

void rh_board_play(RhBoard *self, guint first, guint count, int viewer)
{
    /* A board that has yet to appear keeps them, so that a new game is seen to be dealt. */
    const gboolean watched = gtk_widget_get_mapped(GTK_WIDGET(self)) || !self->scene;

    if (!watched || self->steps.length + count > MAX_WAITING_STEPS) {
        rh_board_show(self, first + count, viewer, FALSE);
        return;
    }
    queue_steps(self, first, count, viewer);
    if (!rh_board_animates(self)) {
        for (GList *link = self->steps.head; link; link = link->next)
            rh_player_play(sound_of(self, link->data));
        rh_board_show(self, first + count, viewer, FALSE);
        return;
    }
    if (self->settled)
        self->hold_until = 0;
    self->settled = FALSE;
    set_view(self, first + count, viewer);
    keep_ticking(self);
}

void rh_board_skip(RhBoard *self)
{
    if (!self->tick)
        return;
    rh_board_arrive(self, TRUE);
    rh_animator_hurry(self->animator, read_clock(self));
}

void rh_board_set_pace(RhBoard *self, double pace)
{
    read_clock(self);
    self->pace = pace;
}

gboolean rh_board_is_settled(RhBoard *self)
{
    return self->settled;
}

gboolean rh_board_is_at_rest(RhBoard *self)
{
    return !self->tick;
}
