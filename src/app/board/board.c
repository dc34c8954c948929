#include "app/board/board.h"

#include "app/board/board-private.h"
#include "app/settings.h"
#include "draw/arrows.h"
#include "draw/registry.h"
#include "engine/language.h"

G_DEFINE_FINAL_TYPE(RhBoard, rh_board, GTK_TYPE_WIDGET)

RhTheme rh_current_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (RhTheme){adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style)};
}

void rh_board_compose(RhBoard *self)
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

void rh_board_redraw(RhBoard *self)
{
    rh_board_compose(self);
    if (self->settled)
        rh_board_arrive(self, TRUE);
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
    rh_board_compose(self);
    rh_board_arrive(self, FALSE);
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
        rh_board_compose(self);
        rh_board_restart_motion(self);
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
    rh_sprite_cache_rest(self->cache);
    if (self->tick)
        rh_board_arrive(self, FALSE);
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

    rh_board_drop_steps(self);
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
    g_signal_new("settled", RH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("rested", RH_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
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
