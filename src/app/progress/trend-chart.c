/* A small line chart of results over time. */
#include "app/board/board.h"
#include "app/progress/parts.h"
#include "app/widgets/helpers.h"
#include "draw/paint.h"
#include "engine/language.h"

#include <math.h>

enum { HEIGHT = 130, LEFT = 44, RIGHT = 8, TOP = 9, FOOT = 24, MOST_DOTS = 24 };

typedef struct {
    GArray *points;
    RhTrend trend;
    double low;
    double high;
} Chart;

static void free_chart(gpointer data)
{
    g_array_unref(((Chart *)data)->points);
    g_free(data);
}

static char *format_value(const Chart *chart, double value)
{
    return chart->trend == RH_TREND_WIN_RATE ? g_strdup_printf(_("%d%%"), (int)lround(100 * value))
                                             : g_strdup_printf("%'g", round(value * 10) / 10);
}

static char *format_day(RhDay day)
{
    /* Translators: the format of a day and its month, for strftime(). */
    return rh_day_format(day, _("%-d %b"));
}

static RhPoint place(const Chart *chart, guint index, RhRect plot)
{
    const double value = g_array_index(chart->points, RhTrendPoint, index).value;

    return (RhPoint){plot.x + plot.width * index / (chart->points->len - 1),
                     plot.y + plot.height * (chart->high - value) / (chart->high - chart->low)};
}

static void draw_axes(const Chart *chart, cairo_t *cr, RhRect plot, RhColour ink)
{
    const RhTrendPoint *points = (const RhTrendPoint *)chart->points->data;
    const RhRect foot = {plot.x, plot.y + plot.height + 5, plot.width, FOOT - 5};
    g_autofree char *first = format_day(points[0].first);
    g_autofree char *last = format_day(points[chart->points->len - 1].last);

    for (int line = 0; line <= 2; line++) {
        const double y = round(plot.y + plot.height * line / 2);
        g_autofree char *text = format_value(chart, rh_mix(chart->high, chart->low, line / 2.0));

        rh_paint_colour(cr, ink, 0.12);
        cairo_rectangle(cr, plot.x, y, plot.width, 1);
        cairo_fill(cr);
        rh_paint_colour(cr, ink, 0.7);
        rh_paint_text(cr, (RhRect){0, y - TOP, LEFT - 6, 2 * TOP},
                      (RhFont){11, .align = PANGO_ALIGN_RIGHT}, text);
    }
    rh_paint_text(cr, foot, (RhFont){11, .align = PANGO_ALIGN_LEFT}, first);
    rh_paint_text(cr, foot, (RhFont){11, .align = PANGO_ALIGN_RIGHT}, last);
}

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Chart *chart = data;
    const gboolean dark = rh_current_theme().dark;
    const RhColour line = dark ? 0x78aeed : 0x1c71d8;
    const RhRect plot = {LEFT, TOP, width - LEFT - RIGHT, height - TOP - FOOT};

    draw_axes(chart, cr, plot, dark ? 0xffffff : 0x241f31);
    for (guint i = 0; i < chart->points->len; i++)
        cairo_line_to(cr, place(chart, i, plot).x, place(chart, i, plot).y);
    rh_paint_colour(cr, line, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    cairo_line_to(cr, plot.x + plot.width, plot.y + plot.height);
    cairo_line_to(cr, plot.x, plot.y + plot.height);
    rh_paint_colour(cr, line, 0.14);
    cairo_fill(cr);
    rh_paint_colour(cr, line, 1);
    for (guint i = 0; i < chart->points->len && chart->points->len <= MOST_DOTS; i++) {
        cairo_arc(cr, place(chart, i, plot).x, place(chart, i, plot).y, 3, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

/* Gives the middle line of the scale a whole number too. */
static void choose_scale(Chart *chart)
{
    chart->high = 1;
    if (chart->trend == RH_TREND_WIN_RATE)
        return;
    for (guint i = 0; i < chart->points->len; i++) {
        chart->low = fmin(chart->low, g_array_index(chart->points, RhTrendPoint, i).value);
        chart->high = fmax(chart->high, g_array_index(chart->points, RhTrendPoint, i).value);
    }

    const double step = 2 * pow(10, fmax(0, floor(log10((chart->high - chart->low) / 4))));

    chart->low = step * floor(chart->low / step);
    chart->high = step * ceil(chart->high / step);
}

GtkWidget *rh_trend_chart_new(const char *title, GArray *points, RhTrend trend)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    Chart *chart = g_memdup2(&(Chart){points, trend}, sizeof(Chart));
    g_autofree char *first = format_value(chart, g_array_index(points, RhTrendPoint, 0).value);
    g_autofree char *last =
        format_value(chart, g_array_index(points, RhTrendPoint, points->len - 1).value);
    g_autofree char *spoken = g_strdup_printf(_("%1$s, from %2$s to %3$s"), title, first, last);

    choose_scale(chart);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_cb, chart, free_chart);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    gtk_box_append(GTK_BOX(box), rh_label_new(title, "heading"));
    gtk_box_append(GTK_BOX(box), area);
    gtk_widget_add_css_class(box, "card");
    gtk_widget_add_css_class(box, "padded");
    return box;
}
