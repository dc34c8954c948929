#include "app/home/shelves.h"

#include "app/home/game-tile.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"

enum {
    TILES_AT_A_TIME = 12,
    MOST_ON_A_LINE = 6,
    MOST_LARGE_ON_A_LINE = 4,
    GAP = 12,
    LOOK_AHEAD = 200
};

struct _RhShelves {
    GtkBox parent_instance;

    GPtrArray *games;
    char *heading;
    gboolean large;
    guint built;
    GtkFlowBox *shelf; /* the last */
    const char *title; /* of that */
};

G_DEFINE_FINAL_TYPE(RhShelves, rh_shelves, GTK_TYPE_BOX)

static void add_shelf(RhShelves *self, const char *title)
{
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

    self->title = title;
    self->shelf =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", self->large ? MOST_LARGE_ON_A_LINE : MOST_ON_A_LINE,
                     "column-spacing", GAP, "row-spacing", GAP, NULL);
    rh_flow_box_guard(self->shelf);
    gtk_widget_add_css_class(GTK_WIDGET(self->shelf), "games");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->shelf), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    gtk_box_append(GTK_BOX(section), rh_label_new(title, "title-4"));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->shelf));
    gtk_box_append(GTK_BOX(self), section);
}

/* Stops at the end of a shelf. */
static void add_tiles(RhShelves *self)
{
    for (int count = 0; count < TILES_AT_A_TIME && self->built < self->games->len; count++) {
        const RhGame *game = self->games->pdata[self->built];
        const char *title = self->heading ? self->heading : _(rh_game_listing(game).group);
        const gboolean starts_shelf = g_strcmp0(title, self->title) != 0;

        if (starts_shelf && count > 0)
            break;
        if (starts_shelf)
            add_shelf(self, title);
        rh_flow_box_add(self->shelf, rh_game_tile_new(game, self->large));
        self->built++;
    }
}

static gboolean is_end_near(RhShelves *self)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;

    return gtk_widget_compute_bounds(GTK_WIDGET(self), scroller, &bounds) &&
           bounds.origin.y + bounds.size.height <
               (float)(gtk_widget_get_height(scroller) + LOOK_AHEAD);
}

/* Only after a frame is it known where the scrolling and the last tiles have left its end. */
static void painted_cb(RhShelves *self)
{
    if (self->built < self->games->len && is_end_near(self))
        add_tiles(self);
}

void rh_shelves_show(RhShelves *self, GPtrArray *games, const char *heading, gboolean large)
{
    rh_widget_remove_children(GTK_WIDGET(self));
    g_clear_pointer(&self->games, g_ptr_array_unref);
    g_free(self->heading);
    self->games = games;
    self->heading = g_strdup(heading);
    self->large = large;
    self->built = 0;
    self->title = NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), games->len > 0);
    /* In place of tiles on show, the new ones come at once, so that nothing flickers. */
    if (self->shelf)
        add_tiles(self);
}

static void rh_shelves_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rh_shelves_parent_class)->map(widget);
    g_signal_connect_swapped(gtk_widget_get_frame_clock(widget), "after-paint",
                             G_CALLBACK(painted_cb), widget);
}

static void rh_shelves_unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget), painted_cb, widget);
    GTK_WIDGET_CLASS(rh_shelves_parent_class)->unmap(widget);
}

static void rh_shelves_finalize(GObject *object)
{
    g_clear_pointer(&RH_SHELVES(object)->games, g_ptr_array_unref);
    g_free(RH_SHELVES(object)->heading);
    G_OBJECT_CLASS(rh_shelves_parent_class)->finalize(object);
}

static void rh_shelves_class_init(RhShelvesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_shelves_finalize;
    widget_class->map = rh_shelves_map;
    widget_class->unmap = rh_shelves_unmap;
}

static void rh_shelves_init(RhShelves *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2 * GAP, "visible",
                 FALSE, NULL);
}
