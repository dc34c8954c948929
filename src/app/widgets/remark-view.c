#include "app/widgets/remark-view.h"

#include "app/widgets/helpers.h"

/* A branch runs on into the margins of its row, to meet the next one. */
enum { INDENT = 11, ICON_CENTRE = 8, OVERHANG = 5, GAP = 8 };

struct _RhRemarkView {
    GtkWidget parent_instance;

    RhRemark remark;
    GtkWidget *icon;
    GtkWidget *words; /* around the next two */
    GtkWidget *title;
    GtkWidget *detail;
    GtkWidget *arrow; /* NULL until it is first folded */
};

G_DEFINE_FINAL_TYPE(RhRemarkView, rh_remark_view, GTK_TYPE_WIDGET)

GtkWidget *rh_remark_view_new(const RhRemark *remark)
{
    RhRemarkView *self = g_object_new(RH_TYPE_REMARK_VIEW, NULL);

    if (remark)
        rh_remark_view_set(self, remark);
    return GTK_WIDGET(self);
}

void rh_remark_view_set(RhRemarkView *self, const RhRemark *remark)
{
    self->remark = *remark;
    rh_widget_set_tone(self->icon, remark->tone);
    rh_remark_view_set_icon(self, rh_tone_icon(remark->tone));
    gtk_widget_set_margin_start(self->icon, INDENT * CLAMP(remark->depth, 0, RH_DEEPEST_SHOWN));
    gtk_widget_queue_draw(GTK_WIDGET(self));
    gtk_label_set_text(GTK_LABEL(self->title), remark->title);
    rh_label_show(GTK_LABEL(self->detail), remark->detail);
}

void rh_remark_view_fold(RhRemarkView *self, gboolean folded)
{
    const gboolean has_detail = self->remark.detail[0] != '\0';

    if (!self->arrow) {
        self->arrow =
            g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "opacity", 0.45, "pixel-size",
                         14, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_widget_set_parent(self->arrow, GTK_WIDGET(self));
    }
    rh_image_show(GTK_IMAGE(self->arrow), folded ? "pan-down-symbolic" : "pan-up-symbolic");
    gtk_widget_set_visible(self->arrow, has_detail);
    gtk_widget_set_visible(self->detail, has_detail && !folded);
}

const RhRemark *rh_remark_view_get(RhRemarkView *self)
{
    return &self->remark;
}

void rh_remark_view_set_icon(RhRemarkView *self, const char *icon_name)
{
    rh_image_show(GTK_IMAGE(self->icon), icon_name);
}

/* ---- Layout. A box would search for the words' width at its height, laying them out each time. */

static int image_size(GtkWidget *image, GtkOrientation orientation)
{
    int size = 0;

    if (image)
        gtk_widget_measure(image, orientation, -1, &size, NULL, NULL, NULL);
    return size;
}

/* The width that the icon or the arrow takes from the words. */
static int room_for(GtkWidget *image)
{
    return image && gtk_widget_get_visible(image)
               ? image_size(image, GTK_ORIENTATION_HORIZONTAL) + GAP
               : 0;
}

static GtkSizeRequestMode rh_remark_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void rh_remark_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    RhRemarkView *self = RH_REMARK_VIEW(widget);
    const int beside = room_for(self->icon) + room_for(self->arrow);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        gtk_widget_measure(self->words, orientation, -1, minimum, natural, NULL, NULL);
        *minimum += beside;
        *natural += beside;
        return;
    }

    const int images =
        MAX(image_size(self->icon, orientation), image_size(self->arrow, orientation));

    gtk_widget_measure(self->words, orientation, MAX(-1, for_size - beside), minimum, NULL, NULL,
                       NULL);
    *minimum = *natural = MAX(*minimum, images);
}

/* `start` counts from the side where reading starts. */
static void place(GtkWidget *child, int start, int width)
{
    GtkWidget *view = gtk_widget_get_parent(child);
    const gboolean mirrored = gtk_widget_get_direction(view) == GTK_TEXT_DIR_RTL;

    gtk_widget_size_allocate(
        child,
        &(GtkAllocation){mirrored ? gtk_widget_get_width(view) - start - width : start, 0, width,
                         gtk_widget_get_height(view)},
        -1);
}

static void rh_remark_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RhRemarkView *self = RH_REMARK_VIEW(widget);
    const int before = room_for(self->icon), after = room_for(self->arrow);

    place(self->icon, 0, before - GAP);
    place(self->words, before, width - before - after);
    if (after > 0)
        place(self->arrow, width - after + GAP, after - GAP);
}

/* A line for each cause that it hangs from, and a twig from the nearest. */
static void rh_remark_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static const GdkRGBA grey = {0.5F, 0.5F, 0.55F, 0.45F};
    const int depth = CLAMP(RH_REMARK_VIEW(widget)->remark.depth, 0, RH_DEEPEST_SHOWN);

    gtk_snapshot_save(snapshot);
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(gtk_widget_get_width(widget), 0));
        gtk_snapshot_scale(snapshot, -1, 1);
    }
    for (int level = 0; level < depth; level++) {
        const int x = ICON_CENTRE + level * INDENT - 1;

        gtk_snapshot_append_color(
            snapshot, &grey,
            &GRAPHENE_RECT_INIT(x, -OVERHANG, 1, gtk_widget_get_height(widget) + 2 * OVERHANG));
        if (level == depth - 1)
            gtk_snapshot_append_color(snapshot, &grey,
                                      &GRAPHENE_RECT_INIT(x + 1, ICON_CENTRE + 2, 4, 1));
    }
    gtk_snapshot_restore(snapshot);
    GTK_WIDGET_CLASS(rh_remark_view_parent_class)->snapshot(widget, snapshot);
}

static void rh_remark_view_dispose(GObject *object)
{
    rh_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(rh_remark_view_parent_class)->dispose(object);
}

static void rh_remark_view_class_init(RhRemarkViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_remark_view_dispose;
    GTK_WIDGET_CLASS(klass)->get_request_mode = rh_remark_view_get_request_mode;
    GTK_WIDGET_CLASS(klass)->measure = rh_remark_view_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = rh_remark_view_size_allocate;
    GTK_WIDGET_CLASS(klass)->snapshot = rh_remark_view_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "remark");
}

static void rh_remark_view_init(RhRemarkView *self)
{
    self->words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    self->icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->title = rh_label_new("", "remark-title");
    self->detail = rh_label_new("", "remark-detail");
    gtk_box_append(GTK_BOX(self->words), self->title);
    gtk_box_append(GTK_BOX(self->words), self->detail);
    gtk_widget_set_parent(self->icon, GTK_WIDGET(self));
    gtk_widget_set_parent(self->words, GTK_WIDGET(self));
}
