#include "app/widgets/label-stack.h"

#include "app/widgets/helpers.h"

/* Wider than any of its texts on one line. */
enum { UNBOUNDED = 16384 };

struct _RhLabelStack {
    GtkWidget parent_instance;

    int spacing;
};

G_DEFINE_FINAL_TYPE(RhLabelStack, rh_label_stack, GTK_TYPE_WIDGET)

GtkWidget *rh_label_stack_new(GtkWidget *upper, GtkWidget *lower, int spacing)
{
    GtkWidget *self = g_object_new(RH_TYPE_LABEL_STACK, NULL);

    RH_LABEL_STACK(self)->spacing = spacing;
    gtk_widget_set_parent(upper, self);
    gtk_widget_set_parent(lower, self);
    return self;
}

static GtkSizeRequestMode rh_label_stack_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The height of the children at a width, or at any for -1. With `place`, it puts them there. */
static int stack(GtkWidget *widget, int width, gboolean place)
{
    int bottom = 0, gap = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int height = 0;

        if (!gtk_widget_should_layout(child))
            continue;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
        if (place)
            gtk_widget_size_allocate(child, &(GtkAllocation){0, bottom + gap, width, height}, -1);
        bottom += gap + height;
        gap = RH_LABEL_STACK(widget)->spacing;
    }
    return bottom;
}

static int least_width_for(GtkWidget *widget, int height, int narrow, int natural)
{
    if (stack(widget, narrow, FALSE) <= height)
        return narrow;

    int wide = stack(widget, natural, FALSE) <= height ? natural : UNBOUNDED;

    height = MAX(height, stack(widget, wide, FALSE));
    while (wide - narrow > 1) {
        const int middle = (narrow + wide) / 2;

        *(stack(widget, middle, FALSE) <= height ? &wide : &narrow) = middle;
    }
    return wide;
}

static void rh_label_stack_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = stack(widget, for_size, FALSE);
        return;
    }
    *minimum = *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0, wanted = 0;

        gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
        *minimum = MAX(*minimum, least);
        *natural = MAX(*natural, wanted);
    }
    if (for_size >= 0)
        *minimum = least_width_for(widget, for_size, *minimum, *natural);
    *natural = MAX(*natural, *minimum);
}

static void rh_label_stack_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    stack(widget, width, TRUE);
}

static void rh_label_stack_dispose(GObject *object)
{
    rh_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(rh_label_stack_parent_class)->dispose(object);
}

static void rh_label_stack_class_init(RhLabelStackClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_label_stack_dispose;
    GTK_WIDGET_CLASS(klass)->get_request_mode = rh_label_stack_get_request_mode;
    GTK_WIDGET_CLASS(klass)->measure = rh_label_stack_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = rh_label_stack_size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rh_label_stack_init(RhLabelStack *self)
{
    g_object_set(self, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
}
