#include "app/home/course-page.h"

#include "app/home/level-map.h"
#include "app/home/level-results.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

#define RH_TYPE_COURSE_PAGE (rh_course_page_get_type())
G_DECLARE_FINAL_TYPE(RhCoursePage, rh_course_page, RH, COURSE_PAGE, AdwBin)

struct _RhCoursePage {
    AdwBin parent_instance;

    AdwWindowTitle *title;
    GtkLabel *summary;
    GtkProgressBar *progress;
    GtkListBox *levels;
    GtkWidget *map; /* in place of the list, for a course with chapters */

    const RhGame *game;
    const RhCourse *course;
};

G_DEFINE_FINAL_TYPE(RhCoursePage, rh_course_page, ADW_TYPE_BIN)

static GtkWidget *new_level_row(RhCoursePage *self, const RhLevel *level, int best)
{
    AdwActionRow *row = rh_action_row_new(_(level->title), _(level->summary));
    g_autofree char *number = g_strdup_printf("%d", (int)(level - self->course->levels) + 1);
    g_autofree char *result = rh_level_describe_result(level, best);
    GtkWidget *badge = best == RH_NOT_WON
                           ? gtk_label_new(number)
                           : gtk_image_new_from_icon_name(level->par > 0 && best <= level->par
                                                              ? "starred-symbolic"
                                                              : "object-select-symbolic");

    gtk_widget_set_valign(badge, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(badge, "level-badge");
    rh_widget_set_tone(badge, best == RH_NOT_WON ? RH_TONE_PLAIN : RH_TONE_GOOD);
    adw_action_row_add_prefix(row, badge);
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_LABEL, "label", result, "css-classes",
                                                (const char *[]){"dim-label", NULL}, NULL));
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set(row, "activatable", TRUE, "action-target",
                 g_variant_new("(ss)", self->game->id, level->id), "action-name", "win.level",
                 NULL);
    return GTK_WIDGET(row);
}

static void list_levels(RhCoursePage *self)
{
    g_autoptr(RhLevelResults) results = rh_level_results_new(self->game);
    int count = 0, won = 0;

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->levels, 0));)
        gtk_list_box_remove(self->levels, GTK_WIDGET(row));
    for (const RhLevel *level = self->course->levels; level->id; level++, count++) {
        const int best = rh_level_results_best(results, level);

        won += best != RH_NOT_WON;
        if (!self->map)
            gtk_list_box_append(self->levels, new_level_row(self, level, best));
    }
    if (self->map)
        rh_level_map_update(self->map, results);

    g_autofree char *text = g_strdup_printf(_("%1$d of %2$d done"), won, count);

    gtk_progress_bar_set_fraction(self->progress, (double)won / MAX(1, count));
    gtk_progress_bar_set_text(self->progress, text);
}

GtkWidget *rh_course_page_new(const RhGame *game, const RhCourse *course)
{
    RhCoursePage *self = g_object_new(RH_TYPE_COURSE_PAGE, NULL);

    self->game = game;
    self->course = course;
    g_object_set(self->title, "title", _(course->title), "subtitle", _(game->name), NULL);
    gtk_label_set_text(self->summary, _(course->summary));
    if (course->levels->chapter) {
        self->map = rh_level_map_new(game, course);
        gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->levels))), self->map);
        gtk_widget_set_visible(GTK_WIDGET(self->levels), FALSE);
        rh_progress_follow(self, G_CALLBACK(list_levels));
    }
    list_levels(self);
    g_signal_connect_object(rh_library(), "items-changed", G_CALLBACK(list_levels), self,
                            G_CONNECT_SWAPPED);
    rh_library_load(rh_library());
    return GTK_WIDGET(self);
}

static void rh_course_page_class_init(RhCoursePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("course-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhCoursePage, title);
    gtk_widget_class_bind_template_child(widget_class, RhCoursePage, summary);
    gtk_widget_class_bind_template_child(widget_class, RhCoursePage, progress);
    gtk_widget_class_bind_template_child(widget_class, RhCoursePage, levels);
}

static void rh_course_page_init(RhCoursePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
