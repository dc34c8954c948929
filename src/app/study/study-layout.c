#include "app/study/study-layout.h"

#include "app/widgets/helpers.h"

enum { NARROW_BELOW = 800, MIN_SIDEBAR = 310, MAX_SIDEBAR = 460, SIDEBAR_PERCENT = 28 };
enum { PROP_NARROW = 1 };

typedef enum { BOARD, TRANSPORT, CARD, SWITCHER, TABS, PARTS } Part;

struct _RhStudyLayout {
    GtkWidget parent_instance;

    gboolean narrow;
    guint notify_source;
};

G_DEFINE_FINAL_TYPE(RhStudyLayout, rh_study_layout, GTK_TYPE_WIDGET)

gboolean rh_study_layout_is_narrow(RhStudyLayout *self)
{
    return self->narrow;
}

/* Whether the page has also heard of it, and so has a tab for the board. */
static gboolean is_told_narrow(const RhStudyLayout *self)
{
    return self->narrow && !self->notify_source;
}

static GtkWidget *part_of(GtkWidget *layout, Part part)
{
    GtkWidget *child = gtk_widget_get_first_child(layout);

    for (Part each = BOARD; each < part; each++)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static int least(GtkWidget *layout, Part part, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(part_of(layout, part), orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static int least_width(GtkWidget *layout, Part first, Part last)
{
    int width = 0;

    for (Part part = first; part <= last; part++)
        width = MAX(width, least(layout, part, GTK_ORIENTATION_HORIZONTAL, -1));
    return width;
}

static void rh_study_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    int size = 0;

    /* The transport sheds buttons once the page is narrow, so until then it sets no limit. */
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        size = least_width(widget, BOARD, is_told_narrow(RH_STUDY_LAYOUT(widget)) ? TABS : BOARD);
    for (Part part = BOARD; orientation == GTK_ORIENTATION_VERTICAL && part < TABS; part++)
        size += least(widget, part, orientation, -1);
    *minimum = *natural = size;
}

/* Stacks parts in a column, where `filler` takes the height that the others leave. */
static void stack(GtkWidget *layout, GtkAllocation column, const Part *parts, Part filler)
{
    int heights[PARTS], spare = column.height;

    for (const Part *part = parts; *part != PARTS; part++) {
        heights[*part] = least(layout, *part, GTK_ORIENTATION_VERTICAL, column.width);
        spare -= heights[*part];
    }
    for (const Part *part = parts; *part != PARTS; part++) {
        column.height = heights[*part] + (*part == filler ? MAX(0, spare) : 0);
        gtk_widget_size_allocate(part_of(layout, *part), &column, -1);
        column.y += column.height;
    }
}

static void notify_cb(gpointer data)
{
    RH_STUDY_LAYOUT(data)->notify_source = 0;
    g_object_notify(data, "narrow");
}

static void rh_study_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RhStudyLayout *self = RH_STUDY_LAYOUT(widget);
    const int side = MAX(least_width(widget, CARD, TABS),
                         CLAMP(width * SIDEBAR_PERCENT / 100, MIN_SIDEBAR, MAX_SIDEBAR));
    const gboolean narrow =
        width < NARROW_BELOW || width - side < least_width(widget, BOARD, TRANSPORT);
    const gboolean rtl = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    const char *tab = gtk_stack_get_visible_child_name(GTK_STACK(part_of(widget, TABS)));
    const gboolean covered = narrow && is_told_narrow(self) && g_strcmp0(tab, "board") != 0;
    const GtkAllocation whole = {0, 0, MAX(width, least_width(widget, BOARD, TABS)), height};

    /* Later, since whoever hears of it will show and hide widgets. */
    if (narrow != self->narrow && !self->notify_source)
        self->notify_source = g_idle_add_once(notify_cb, self);
    self->narrow = narrow;
    for (Part part = BOARD; part < SWITCHER; part++)
        gtk_widget_set_child_visible(part_of(widget, part), !covered);
    gtk_widget_set_child_visible(part_of(widget, TABS), covered || !narrow);
    if (covered) {
        stack(widget, whole, (Part[]){TABS, SWITCHER, PARTS}, TABS);
    } else if (narrow) {
        stack(widget, whole, (Part[]){BOARD, CARD, TRANSPORT, SWITCHER, PARTS}, BOARD);
    } else {
        stack(widget, (GtkAllocation){rtl ? side : 0, 0, width - side, height},
              (Part[]){BOARD, TRANSPORT, PARTS}, BOARD);
        stack(widget, (GtkAllocation){rtl ? 0 : width - side, 0, side, height},
              (Part[]){CARD, SWITCHER, TABS, PARTS}, TABS);
    }
}

static void rh_study_layout_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec)
{
    g_value_set_boolean(value, RH_STUDY_LAYOUT(object)->narrow);
}

static void rh_study_layout_dispose(GObject *object)
{
    g_clear_handle_id(&RH_STUDY_LAYOUT(object)->notify_source, g_source_remove);
    rh_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(rh_study_layout_parent_class)->dispose(object);
}

static void rh_study_layout_class_init(RhStudyLayoutClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_study_layout_dispose;
    G_OBJECT_CLASS(klass)->get_property = rh_study_layout_get_property;
    GTK_WIDGET_CLASS(klass)->measure = rh_study_layout_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = rh_study_layout_size_allocate;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_NARROW,
        g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
}

static void rh_study_layout_init(RhStudyLayout *self)
{
}
