#include "app/widgets/thumbnail.h"

#include "app/board/board.h"
#include "app/board/sprite-cache.h"
#include "app/settings.h"
#include "draw/registry.h"

/* A position is laid out as if in a window this wide, and then shrunk. */
enum { LAYOUT_WIDTH = 760 };

struct _RhThumbnail {
    GtkWidget parent_instance;

    const RhGame *game;
    const RhPainter *painter;
    RhSummary *summary; /* NULL for a cover or a level */
    RhPosition *end;
    GdkTexture *texture;
    GCancellable *work; /* set while loading or drawing */
    gboolean stale;
    GtkAdjustment *awaited; /* set while it waits to be scrolled into view */
};

typedef struct {
    const RhGame *game;
    const RhPainter *painter;
    RhPosition *end;
    RhFrame frame;
    double scale;
} Drawing;

G_DEFINE_FINAL_TYPE(RhThumbnail, rh_thumbnail, GTK_TYPE_WIDGET)

static void free_drawing(gpointer data)
{
    Drawing *drawing = data;

    g_clear_pointer(&drawing->end, rh_position_unref);
    g_free(drawing);
}

static RhScene *compose(const Drawing *drawing)
{
    const RhFrame *frame = &drawing->frame;

    if (drawing->end) {
        g_autoptr(RhState) view =
            rh_game_view(drawing->end->setup->game, drawing->end->state, frame->viewer);

        return rh_painter_compose(drawing->painter, view, frame);
    }

    RhScene *scene = rh_scene_new(frame->width, frame->height, frame->theme);
    RhSprite *cover = rh_scene_add(scene, 0, (RhRect){0, 0, frame->width, frame->height}, "cover");

    rh_scene_draw(scene, cover, drawing->painter->draw_cover, &drawing->game,
                  sizeof(const RhGame *));
    return scene;
}

/* One thread for all, since each thread that draws text loads the fonts anew. */
static void draw_in_thread(gpointer data, gpointer unused)
{
    g_autoptr(GTask) task = data;
    const Drawing *drawing = g_task_get_task_data(task);

    if (g_task_return_error_if_cancelled(task))
        return;

    g_autoptr(RhScene) scene = compose(drawing);

    g_task_return_pointer(task, rh_texture_from_image(rh_scene_to_image(scene, drawing->scale)),
                          g_object_unref);
}

static void drawn_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GdkTexture) texture = g_task_propagate_pointer(G_TASK(result), NULL);

    if (!texture)
        return;

    RhThumbnail *self = data;

    g_set_object(&self->texture, texture);
    g_clear_object(&self->work);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean push_cb(gpointer task)
{
    static GThreadPool *painter_thread;

    if (!painter_thread)
        painter_thread = g_thread_pool_new(draw_in_thread, NULL, 1, TRUE, NULL);
    g_thread_pool_push(painter_thread, task, NULL);
    return G_SOURCE_REMOVE;
}

static void start_drawing(RhThumbnail *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const double width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    const double zoom = self->end ? MAX(1, LAYOUT_WIDTH / width) : 1;
    GTask *task = g_task_new(NULL, self->work, drawn_cb, self);
    Drawing *drawing = g_new(Drawing, 1);

    *drawing = (Drawing){self->game, self->painter, self->end ? rh_position_ref(self->end) : NULL,
                         rh_painter_frame(self->painter, width * zoom, height * zoom),
                         rh_widget_scale(widget) / zoom};
    drawing->frame.miniature = TRUE;
    drawing->frame.theme = rh_current_theme();
    drawing->frame.preferences = rh_settings_get_preferences(self->painter);
    if (self->summary && rh_summary_get_info(self->summary)->outcome.seats == 1)
        drawing->frame.viewer = 0;
    g_task_set_task_data(task, drawing, free_drawing);
    self->stale = FALSE;
    /* After this frame, which should not have to share a processor with it. */
    g_idle_add_full(G_PRIORITY_LOW, push_cb, task, NULL);
}

static void loaded_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    RhPosition *end = rh_summary_load_end_finish(result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    RhThumbnail *self = data;

    self->end = end;
    self->stale = end != NULL;
    g_clear_object(&self->work);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void invalidate(RhThumbnail *self)
{
    self->stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void stop_waiting(RhThumbnail *self)
{
    if (self->awaited)
        g_signal_handlers_disconnect_by_data(self->awaited, self);
    g_clear_object(&self->awaited);
}

/* GTK draws all that a viewport holds, so a thumbnail has to see for itself if it is in view. */
static gboolean wait_unless_in_view(RhThumbnail *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *port = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;

    stop_waiting(self);
    if (!port || !gtk_widget_compute_bounds(widget, port, &bounds) ||
        (bounds.origin.y < (float)gtk_widget_get_height(port) &&
         bounds.origin.y + bounds.size.height > 0))
        return FALSE;
    self->awaited = g_object_ref(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(port)));
    g_signal_connect_swapped(self->awaited, "changed", G_CALLBACK(gtk_widget_queue_draw), self);
    g_signal_connect_swapped(self->awaited, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                             self);
    return TRUE;
}

static void clear(RhThumbnail *self)
{
    stop_waiting(self);
    g_cancellable_cancel(self->work);
    g_clear_object(&self->work);
    g_clear_object(&self->summary);
    g_clear_pointer(&self->end, rh_position_unref);
    g_clear_object(&self->texture);
    self->painter = NULL;
}

GtkWidget *rh_thumbnail_new(int width, int height)
{
    return g_object_new(RH_TYPE_THUMBNAIL, "width-request", width, "height-request", height, NULL);
}

void rh_thumbnail_show_summary(RhThumbnail *self, RhSummary *summary)
{
    clear(self);
    if (summary) {
        self->summary = g_object_ref(summary);
        self->painter = rh_painter_for(rh_summary_get_info(summary)->game);
    }
    invalidate(self);
}

void rh_thumbnail_show_cover(RhThumbnail *self, const RhGame *game)
{
    clear(self);
    self->game = game;
    self->painter = rh_painter_for(game);
    invalidate(self);
}

void rh_thumbnail_show_level(RhThumbnail *self, const RhGame *game, const char *level_id)
{
    RhOptions options = rh_options_default(game->options);

    rh_options_set(&options, RH_OPTION_LEVEL, level_id, NULL);

    g_autoptr(RhSetup) setup = rh_setup_new(game, 0, &options, NULL, NULL);

    rh_thumbnail_show_cover(self, game);
    self->end = setup ? rh_position_new(setup, NULL) : NULL;
}

static void rh_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RhThumbnail *self = RH_THUMBNAIL(widget);
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);

    if (self->texture)
        gtk_snapshot_append_texture(snapshot, self->texture,
                                    &GRAPHENE_RECT_INIT(0, 0, width, height));
    if (!self->stale || self->work || !self->painter || width < 1 || height < 1 ||
        wait_unless_in_view(self))
        return;
    self->work = g_cancellable_new();
    if (self->summary && !self->end)
        rh_summary_load_end_async(self->summary, self->work, loaded_cb, self);
    else
        start_drawing(self);
}

static void rh_thumbnail_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RH_THUMBNAIL(widget)->stale = TRUE;
}

static void rh_thumbnail_dispose(GObject *object)
{
    clear(RH_THUMBNAIL(object));
    G_OBJECT_CLASS(rh_thumbnail_parent_class)->dispose(object);
}

static void rh_thumbnail_class_init(RhThumbnailClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_thumbnail_dispose;
    widget_class->snapshot = rh_thumbnail_snapshot;
    widget_class->size_allocate = rh_thumbnail_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "thumbnail");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void rh_thumbnail_init(RhThumbnail *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(invalidate), self,
                            G_CONNECT_SWAPPED);
}
