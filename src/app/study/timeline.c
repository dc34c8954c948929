#include "app/study/timeline.h"

#include "app/board/board.h"
#include "app/board/sprite-cache.h"
#include "app/study/chart.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/cursor.h"

#include <math.h>

enum { PLAIN_HEIGHT = 46, LEAST_HEIGHT = 62, MOST_HEIGHT = 170, KNOB = 15 };

struct _RhTimeline {
    GtkWidget parent_instance;

    RhDocument *document;
    RhCursor *cursor;
    RhReviewReport *report;
    RhReviewReport *ghost;
    int seat;
    GdkTexture *picture; /* of the chart, or NULL when that has changed */
    gboolean dragging;
    double drag_start;
    guint fit_source;
};

G_DEFINE_FINAL_TYPE(RhTimeline, rh_timeline, GTK_TYPE_WIDGET)

static RhChart chart_of(RhTimeline *self)
{
    return (RhChart){self->document,
                     self->report,
                     self->ghost,
                     self->seat,
                     gtk_widget_get_width(GTK_WIDGET(self)),
                     gtk_widget_get_height(GTK_WIDGET(self)),
                     rh_current_theme()};
}

static void invalidate(RhTimeline *self)
{
    g_clear_object(&self->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_report(RhReviewReport **kept, RhReviewReport *report)
{
    g_autoptr(RhReviewReport) old = *kept;

    *kept = report ? rh_review_report_ref(report) : NULL;
}

static void fit_height(RhTimeline *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    const int share =
        window ? gtk_widget_get_height(window) / (rh_widget_is_narrow(window) ? 12 : 7) : 0;

    gtk_widget_set_size_request(GTK_WIDGET(self), -1,
                                self->report ? CLAMP(share, LEAST_HEIGHT, MOST_HEIGHT)
                                             : PLAIN_HEIGHT);
}

static void fit_cb(gpointer data)
{
    RH_TIMELINE(data)->fit_source = 0;
    fit_height(data);
}

void rh_timeline_update(RhTimeline *self, RhDocument *document, RhReviewReport *report,
                        RhReviewReport *ghost, int seat)
{
    self->document = document;
    self->seat = seat;
    self->cursor = rh_document_cursor(document);
    set_report(&self->report, report);
    set_report(&self->ghost, ghost);
    fit_height(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   (double)rh_event_log_get_length(rh_document_get_log(document)),
                                   -1);
    invalidate(self);
}

void rh_timeline_follow_cursor(RhTimeline *self, const char *spoken)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)rh_cursor_get_position(self->cursor),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean rh_timeline_is_dragging(RhTimeline *self)
{
    return self->dragging;
}

static void seek(RhTimeline *self, double x, gboolean snap)
{
    const RhChart chart = chart_of(self);

    rh_cursor_seek(self->cursor, rh_chart_position(&chart, x, snap));
}

static void drag_begin_cb(RhTimeline *self, double x, double y)
{
    self->dragging = TRUE;
    self->drag_start = x;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    seek(self, x, TRUE);
}

static void drag_update_cb(RhTimeline *self, double dx, double dy)
{
    seek(self, self->drag_start + dx, fabs(dx) < 2);
}

static void drag_end_cb(RhTimeline *self)
{
    self->dragging = FALSE;
}

static GdkTexture *draw_picture(const RhChart *chart, double scale)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(chart->width * scale), (int)ceil(chart->height * scale));
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, scale, scale);
    rh_chart_draw(chart, cr);
    cairo_destroy(cr);
    return rh_texture_from_image(image);
}

static void draw_knob(const RhChart *chart, GtkSnapshot *snapshot)
{
    const GdkRGBA ink =
        chart->theme.dark ? (GdkRGBA){1, 1, 1, 1} : (GdkRGBA){0.14F, 0.12F, 0.19F, 1};
    const GdkRGBA fill = chart->theme.dark ? (GdkRGBA){0.2F, 0.2F, 0.2F, 1} : (GdkRGBA){1, 1, 1, 1};
    const double x =
        round(rh_chart_x(chart, rh_cursor_get_position(rh_document_cursor(chart->document))));
    const double y = chart->height - RH_CHART_FOOT;
    GskRoundedRect knob;

    gsk_rounded_rect_init_from_rect(
        &knob, &GRAPHENE_RECT_INIT(x - KNOB / 2.0, y - KNOB / 2.0, KNOB, KNOB), KNOB / 2.0F);
    /* Faint enough for a mistake's mark to show through. */
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){ink.red, ink.green, ink.blue, 0.45F},
                              &GRAPHENE_RECT_INIT(x - 1, 2, 2, y - 2));
    gtk_snapshot_push_rounded_clip(snapshot, &knob);
    gtk_snapshot_append_color(snapshot, &fill, &knob.bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &knob, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

static void rh_timeline_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RhTimeline *self = RH_TIMELINE(widget);
    const RhChart chart = chart_of(self);

    if (!self->document || chart.width < 1 || chart.height < 1)
        return;
    if (!self->picture)
        self->picture = draw_picture(&chart, rh_widget_scale(widget));
    gtk_snapshot_append_texture(snapshot, self->picture,
                                &GRAPHENE_RECT_INIT(0, 0, chart.width, chart.height));
    draw_knob(&chart, snapshot);
}

static void rh_timeline_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RhTimeline *self = RH_TIMELINE(widget);

    g_clear_object(&self->picture);
    if (!self->fit_source)
        self->fit_source = g_idle_add_once(fit_cb, self);
}

static void rh_timeline_finalize(GObject *object)
{
    RhTimeline *self = RH_TIMELINE(object);

    g_clear_handle_id(&self->fit_source, g_source_remove);
    set_report(&self->report, NULL);
    set_report(&self->ghost, NULL);
    g_clear_object(&self->picture);
    G_OBJECT_CLASS(rh_timeline_parent_class)->finalize(object);
}

static void rh_timeline_class_init(RhTimelineClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_timeline_finalize;
    widget_class->snapshot = rh_timeline_snapshot;
    widget_class->size_allocate = rh_timeline_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "timeline");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void rh_timeline_init(RhTimeline *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_update_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Timeline"), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0, -1);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(invalidate), self,
                            G_CONNECT_SWAPPED);
}
