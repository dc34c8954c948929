#include "app/board/board.h"

#include "app/board/board-private.h"
#include "app/settings.h"
#include "draw/arrows.h"
#include "draw/registry.h"
#include "engine/language.h"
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

G_DEFINE_FINAL_TYPE(RhBoard, rh_board, GTK_TYPE_WIDGET)

static guint settled_signal, rested_signal;

static void free_step(gpointer data)
{
    Step *step = data;

    g_free(step->before);
    g_free(step->event);
    g_free(step->after);
    g_free(step);
}

RhTheme rh_current_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (RhTheme){adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style)};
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
    g_queue_clear_full(&self->steps, free_step);
    if (self->settled)
        return;
    self->settled = TRUE;
    g_signal_emit(self, settled_signal, 0);
}

static void rest(RhBoard *self)
{
    if (!self->tick)
        return;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
    g_signal_emit(self, rested_signal, 0);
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

static void compose(RhBoard *self)
{
    if (!self->view || self->frame.width < 1 || self->frame.height < 1)
        return;

    g_autoptr(RhScene) old = self->scene;
    RhScene *scene = self->handler ? self->handler->compose(self->player) : NULL;

    self->scene = scene ? scene : rh_painter_compose(self->painter, self->view, &self->frame);
    rh_scene_add_arrows(self->scene, &self->arrows);
    if (self->settled)
        rh_sprite_cache_prepare(self->cache, self->scene);
    if (self->pointer != RH_POINTER_DRAGGING)
        rh_board_update_targets(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Shows the scene that it ends at, and nothing more of the events that wait. */
static void arrive(RhBoard *self, gboolean glide)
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

static void set_view(RhBoard *self, guint position, int viewer)
{
    g_free(self->view);
    self->view = rh_event_log_view_at(self->log, position, viewer);
    self->frame.viewer = viewer;
    compose(self);
}

void rh_board_show(RhBoard *self, guint position, int viewer, gboolean glide)
{
    set_view(self, position, viewer);
    arrive(self, glide);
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
    arrive(self, TRUE);
    rh_animator_hurry(self->animator, read_clock(self));
}

void rh_board_redraw(RhBoard *self)
{
    compose(self);
    if (self->settled)
        arrive(self, TRUE);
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

const RhScene *rh_board_get_scene(RhBoard *self)
{
    return self->scene;
}

const RhFrame *rh_board_get_frame(RhBoard *self)
{
    return &self->frame;
}

void rh_board_look_at(RhBoard *self, int focus)
{
    if (self->frame.focus == focus)
        return;
    self->frame.focus = focus;
    rh_board_redraw(self);
}

void rh_board_highlight(RhBoard *self, const char *pieces)
{
    g_strfreev(self->highlights);
    self->highlights = pieces ? g_strsplit(pieces, " ", -1) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void rh_board_set_arrows(RhBoard *self, const RhArrows *arrows)
{
    const RhArrows wanted = arrows ? *arrows : (RhArrows){0};

    if (memcmp(&wanted, &self->arrows, sizeof wanted) == 0)
        return;
    self->arrows = wanted;
    rh_board_redraw(self);
}

static void restyle(RhBoard *self)
{
    self->frame.theme = rh_current_theme();
    self->frame.preferences = rh_settings_get_preferences(self->painter);
    compose(self);
    arrive(self, FALSE);
}

void rh_board_set_log(RhBoard *self, RhEventLog *log)
{
    const gboolean first = !self->log;

    g_set_object(&self->log, log);
    if (!first)
        return;
    self->painter = rh_painter_for(rh_event_log_get_game(log));
    self->frame = rh_painter_frame(self->painter, self->frame.width, self->frame.height);
    self->frame.audience = *rh_event_log_get_audience(log);
    restyle(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(restyle), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_settings(), "changed", G_CALLBACK(restyle), self, G_CONNECT_SWAPPED);
}

void rh_board_set_handler(RhBoard *self, const RhBoardHandler *handler, gpointer player)
{
    self->handler = handler;
    self->player = player;
}

static void rh_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RhBoard *self = RH_BOARD(widget);

    if (width != self->frame.width || height != self->frame.height) {
        self->frame.width = width;
        self->frame.height = height;
        compose(self);
        /* Events that wait will start from a scene of the new size. */
        g_clear_pointer(&self->shown, rh_scene_unref);
        if (self->scene && g_queue_is_empty(&self->steps)) {
            rh_animator_jump(self->animator, self->scene);
            set_shown(self, self->scene);
        }
        self->hold_until = 0;
    }
    rh_board_allocate_targets(self);
}

static void outline(GtkSnapshot *snapshot, const RhSprite *sprite)
{
    static const GdkRGBA amber = {1, 0.72F, 0.1F, 1}, shade = {0, 0, 0, 0.55F};
    const RhRect box = rh_rect_inset(sprite->box, -2);
    const RhPoint centre = rh_rect_centre(box);
    GskRoundedRect ring;

    gsk_rounded_rect_init_from_rect(
        &ring, &GRAPHENE_RECT_INIT(-box.width / 2, -box.height / 2, box.width, box.height),
        MIN(8, MIN(box.width, box.height) / 2));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(centre.x, centre.y));
    gtk_snapshot_rotate(snapshot, sprite->angle * 180 / G_PI);
    gtk_snapshot_append_border(snapshot, &ring, (float[]){3.5F, 3.5F, 3.5F, 3.5F},
                               (GdkRGBA[]){shade, shade, shade, shade});
    gtk_snapshot_append_border(snapshot, &ring, (float[]){2.5F, 2.5F, 2.5F, 2.5F},
                               (GdkRGBA[]){amber, amber, amber, amber});
    gtk_snapshot_restore(snapshot);
}

static gboolean catch_up_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    RH_BOARD(widget)->catching_up = 0;
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void rh_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RhBoard *self = RH_BOARD(widget);

    rh_animator_frame(self->animator, self->clock, self->placements);
    if (!rh_sprite_cache_snapshot(self->cache, widget, snapshot, self->placements) &&
        !self->catching_up)
        self->catching_up = gtk_widget_add_tick_callback(widget, catch_up_cb, NULL, NULL);
    for (char **id = self->highlights; id && *id && self->scene && self->settled; id++) {
        const RhSprite *sprite = rh_scene_find(self->scene, *id);

        if (sprite)
            outline(snapshot, sprite);
    }
    /* Of the targets, only the focused one has anything to draw: its ring. */
    if (gtk_widget_get_focus_child(widget))
        gtk_widget_snapshot_child(widget, gtk_widget_get_focus_child(widget), snapshot);
    gtk_widget_snapshot_child(widget, self->callout, snapshot);
}

static void rh_board_unmap(GtkWidget *widget)
{
    RhBoard *self = RH_BOARD(widget);

    GTK_WIDGET_CLASS(rh_board_parent_class)->unmap(widget);
    rh_board_hide_callout(self);
    if (self->tick)
        arrive(self, FALSE);
}

static void rh_board_dispose(GObject *object)
{
    RhBoard *self = RH_BOARD(object);

    self->handler = NULL;
    g_clear_handle_id(&self->callout_timer, g_source_remove);
    g_hash_table_remove_all(self->targets);
    g_clear_pointer(&self->callout, gtk_widget_unparent);
    G_OBJECT_CLASS(rh_board_parent_class)->dispose(object);
}

static void rh_board_finalize(GObject *object)
{
    RhBoard *self = RH_BOARD(object);

    g_queue_clear_full(&self->steps, free_step);
    g_clear_pointer(&self->scene, rh_scene_unref);
    g_clear_pointer(&self->shown, rh_scene_unref);
    rh_animator_free(self->animator);
    rh_sprite_cache_free(self->cache);
    g_array_unref(self->placements);
    g_hash_table_unref(self->targets);
    g_strfreev(self->highlights);
    g_free(self->pointed);
    g_free(self->view);
    g_clear_object(&self->log);
    G_OBJECT_CLASS(rh_board_parent_class)->finalize(object);
}

static void rh_board_class_init(RhBoardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_board_dispose;
    G_OBJECT_CLASS(klass)->finalize = rh_board_finalize;
    widget_class->size_allocate = rh_board_size_allocate;
    widget_class->snapshot = rh_board_snapshot;
    widget_class->focus = rh_board_move_focus;
    widget_class->unmap = rh_board_unmap;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    settled_signal = g_signal_new("settled", RH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    rested_signal = g_signal_new("rested", RH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    g_signal_new("touched", RH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void rh_board_init(RhBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->animator = rh_animator_new();
    self->cache = rh_sprite_cache_new();
    self->placements = g_array_new(FALSE, FALSE, sizeof(RhPlacement));
    self->targets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gtk_widget_unparent);
    self->settled = TRUE;
    self->pace = 1;
    self->callout = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 40, "xalign", 0.0,
                                 "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->callout, "callout");
    gtk_widget_set_parent(self->callout, widget);
    /* It holds the focus until Tab or an arrow key takes that to one of its targets. */
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_size_request(widget, 280, 200);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                   -1);
    rh_board_init_input(self);
}
