#include "app/widgets/split.h"

#include "app/widgets/helpers.h"

enum { NARROW_BELOW = 700, MIN_SIDEBAR = 264, MAX_SIDEBAR = 400 };

struct _RhSplit {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(RhSplit, rh_split, GTK_TYPE_WIDGET)

static int least_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int least = 0;

    gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

static void rh_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    const int main = least_size(gtk_widget_get_first_child(widget), orientation, -1);
    const int side = least_size(gtk_widget_get_last_child(widget), orientation, -1);

    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(main, side) : main + side;
}

static void rh_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *main = gtk_widget_get_first_child(widget), *side = gtk_widget_get_last_child(widget);
    const int side_width = MAX(least_size(side, GTK_ORIENTATION_HORIZONTAL, -1),
                               CLAMP(width / 4, MIN_SIDEBAR, MAX_SIDEBAR));
    GtkAllocation main_box = {0, 0, width, height}, side_box = main_box;

    if (!gtk_widget_get_visible(side)) {
        gtk_widget_size_allocate(main, &main_box, -1);
        return;
    }
    if (width >= NARROW_BELOW &&
        width - side_width >= least_size(main, GTK_ORIENTATION_HORIZONTAL, -1)) {
        main_box.width -= side_box.width = side_width;
        if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
            main_box.x = side_width;
        else
            side_box.x = main_box.width;
    } else {
        const int room = height - least_size(main, GTK_ORIENTATION_VERTICAL, width);

        side_box.height =
            MAX(least_size(side, GTK_ORIENTATION_VERTICAL, width), MIN(room, height * 3 / 8));
        side_box.y = main_box.height -= side_box.height;
    }
    gtk_widget_size_allocate(main, &main_box, -1);
    gtk_widget_size_allocate(side, &side_box, -1);
}

static void rh_split_dispose(GObject *object)
{
    rh_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(rh_split_parent_class)->dispose(object);
}

static void rh_split_class_init(RhSplitClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_split_dispose;
    GTK_WIDGET_CLASS(klass)->measure = rh_split_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = rh_split_size_allocate;
}

static void rh_split_init(RhSplit *self)
{
}
