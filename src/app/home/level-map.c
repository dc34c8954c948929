#include "app/home/level-map.h"

#include "app/widgets/helpers.h"
#include "app/widgets/thumbnail.h"
#include "engine/language.h"

enum { PICTURE_WIDTH = 140, PICTURE_HEIGHT = 140 };

#define RH_TYPE_LEVEL_MAP (rh_level_map_get_type())
G_DECLARE_FINAL_TYPE(RhLevelMap, rh_level_map, RH, LEVEL_MAP, GtkBox)

typedef struct {
    GtkWidget *button;
    GtkLabel *stars;
    GtkLabel *result;
} Tile;

struct _RhLevelMap {
    GtkBox parent_instance;

    const RhGame *game;
    const RhCourse *course;
    GArray *tiles; /* by level */
};

G_DEFINE_FINAL_TYPE(RhLevelMap, rh_level_map, GTK_TYPE_BOX)

static GtkLabel *add_line(GtkWidget *box, const char *text, const char *classes)
{
    GtkLabel *label = GTK_LABEL(rh_label_new(text, classes));

    g_object_set(label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10,
                 NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    return label;
}

static GtkWidget *new_tile(RhLevelMap *self, const RhLevel *level)
{
    g_autofree char *title = g_strdup_printf("%u. %s", self->tiles->len + 1, _(level->title));
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *picture = rh_thumbnail_new(PICTURE_WIDTH, PICTURE_HEIGHT);
    Tile tile = {g_object_new(GTK_TYPE_BUTTON, "child", column, "action-target",
                              g_variant_new("(ss)", self->game->id, level->id), "action-name",
                              "win.level", "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                              (const char *[]){"card", "level-tile", NULL}, NULL)};

    rh_thumbnail_show_level(RH_THUMBNAIL(picture), self->game, level->id);
    add_line(words, title, "heading");
    tile.stars = add_line(words, NULL, "stars");
    tile.result = add_line(words, NULL, "caption dim-label");
    gtk_widget_add_css_class(words, "padded");
    gtk_box_append(GTK_BOX(column), picture);
    gtk_box_append(GTK_BOX(column), words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile.button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    g_array_append_val(self->tiles, tile);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", tile.button, NULL);
}

static GtkFlowBox *add_chapter(RhLevelMap *self, const RhChapter *chapter)
{
    GtkWidget *flow = g_object_new(
        GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
        "min-children-per-line", 2, "max-children-per-line", 3, "column-spacing", 12, "row-spacing",
        12, "margin-top", 6, "css-classes", (const char *[]){"games", NULL}, NULL);

    gtk_box_append(GTK_BOX(self), rh_label_new(_(chapter->title), "title-3 section"));
    gtk_box_append(GTK_BOX(self), rh_label_new(_(chapter->summary), "dim-label"));
    gtk_box_append(GTK_BOX(self), flow);
    rh_flow_box_guard(GTK_FLOW_BOX(flow));
    return GTK_FLOW_BOX(flow);
}

GtkWidget *rh_level_map_new(const RhGame *game, const RhCourse *course)
{
    RhLevelMap *self = g_object_new(RH_TYPE_LEVEL_MAP, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, NULL);
    GtkFlowBox *flow = NULL;

    self->game = game;
    self->course = course;
    for (const RhLevel *level = course->levels; level->id; level++) {
        if (!flow || level->chapter != level[-1].chapter)
            flow = add_chapter(self, level->chapter);
        gtk_flow_box_append(flow, new_tile(self, level));
    }
    return GTK_WIDGET(self);
}

void rh_level_map_update(GtkWidget *map, const RhLevelResults *results)
{
    RhLevelMap *self = RH_LEVEL_MAP(map);
    const RhLevel *next = rh_level_results_next(results, self->course);

    for (guint i = 0; i < self->tiles->len; i++) {
        const Tile *tile = &g_array_index(self->tiles, Tile, i);
        const RhLevel *level = &self->course->levels[i];
        const int best = rh_level_results_best(results, level);
        const int stars = best == RH_NOT_WON ? 0 : rh_stars(best, level->par);
        g_autofree char *result = rh_level_describe_result(level, best);
        g_autofree char *spoken =
            g_strdup_printf(ngettext("%1$d star. %2$s", "%1$d stars. %2$s", stars), stars, result);

        gtk_label_set_text(tile->stars, rh_stars_text(stars));
        gtk_label_set_text(tile->result, result);
        rh_widget_set_tone(GTK_WIDGET(tile->stars), stars > 0 ? RH_TONE_GOOD : RH_TONE_PLAIN);
        gtk_accessible_update_property(GTK_ACCESSIBLE(tile->button),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
        (level == next ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(tile->button,
                                                                                 "next");
    }
}

static void rh_level_map_finalize(GObject *object)
{
    g_array_unref(RH_LEVEL_MAP(object)->tiles);
    G_OBJECT_CLASS(rh_level_map_parent_class)->finalize(object);
}

static void rh_level_map_class_init(RhLevelMapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_level_map_finalize;
}

static void rh_level_map_init(RhLevelMap *self)
{
    self->tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
}
