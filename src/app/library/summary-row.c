#include "app/library/summary-row.h"

#include "app/services.h"
#include "app/widgets/helpers.h"
#include "app/widgets/thumbnail.h"
#include "engine/bidi.h"
#include "engine/language.h"

struct _RhSummaryRow {
    GtkBox parent_instance;

    RhThumbnail *thumbnail;
    GtkLabel *name;
    GtkLabel *standing;
    GtkLabel *facts;
    GtkWidget *controls;
    GtkButton *star;
    GtkWidget *arrow;

    RhSummary *summary;
};

G_DEFINE_FINAL_TYPE(RhSummaryRow, rh_summary_row, GTK_TYPE_BOX)

GtkWidget *rh_summary_row_new(gboolean managed)
{
    RhSummaryRow *self = g_object_new(RH_TYPE_SUMMARY_ROW, NULL);

    gtk_widget_set_visible(self->controls, managed);
    gtk_widget_set_visible(self->arrow, !managed);
    return GTK_WIDGET(self);
}

char *rh_summary_name(RhSummary *summary)
{
    const RhSummaryInfo *info = rh_summary_get_info(summary);

    if (info->title[0])
        return g_strdup(info->title);
    if (!info->game)
        return g_filename_display_basename(info->path);

    const RhLevel *level = rh_game_find_level(info->game, info->level, NULL);

    return g_strjoin(" · ", _(info->game->name),
                     level            ? _(level->title)
                     : info->level[0] ? info->level
                                      : NULL,
                     NULL);
}

char *rh_summary_standing(RhSummary *summary)
{
    const RhSummaryInfo *info = rh_summary_get_info(summary);

    if (info->damage[0])
        return g_strdup_printf(_("Damaged: %s"), info->damage);
    if (!info->game)
        return g_strdup("");

    g_autofree char *points = rh_format_score(info->outcome.scores[info->seat]);
    g_autofree char *score =
        g_strdup_printf(_("%1$s: %2$s"), _(info->game->wording->score_label), points);
    const char *state = info->status == RH_STATUS_OVER ? info->result : info->moment;

    return g_strjoin(" · ", info->status == RH_STATUS_GIVEN_UP ? _("Given up") : state,
                     info->level[0] ? NULL : score, NULL);
}

static char *describe_date(gint64 microseconds)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(microseconds / G_USEC_PER_SEC);

    if (!then)
        return g_strdup("");
    if (g_date_time_get_year(now) == g_date_time_get_year(then) &&
        g_date_time_get_day_of_year(now) == g_date_time_get_day_of_year(then))
        /* Translators: a format of g_date_time_format(). */
        /* xgettext:no-c-format */
        return g_date_time_format(then, _("Today, %H:%M"));
    /* Translators: a format of g_date_time_format(). */
    /* xgettext:no-c-format */
    return g_date_time_format(then, _("%-d %b %Y, %H:%M"));
}

static char *describe_facts(const RhSummaryInfo *info)
{
    g_autofree char *date = describe_date(info->played);
    g_autofree char *time = rh_format_duration(info->seconds);
    g_autofree char *actions =
        g_strdup_printf(ngettext("%u action", "%u actions", info->actions), info->actions);

    return g_strjoin(" · ", date, info->game ? actions : NULL, time, NULL);
}

void rh_summary_row_set(RhSummaryRow *self, RhSummary *summary)
{
    if (!g_set_object(&self->summary, summary))
        return;
    rh_thumbnail_show_summary(self->thumbnail, summary);
    if (!summary)
        return;

    const RhSummaryInfo *info = rh_summary_get_info(summary);
    g_autofree char *name = rh_summary_name(summary);
    g_autofree char *standing = rh_summary_standing(summary);
    g_autofree char *facts = describe_facts(info);
    const RhTone sound_tone = info->won ? RH_TONE_GOOD : RH_TONE_PLAIN;

    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->standing, standing);
    rh_widget_set_tone(GTK_WIDGET(self->standing), info->damage[0] ? RH_TONE_BAD : sound_tone);
    gtk_label_set_text(self->facts, facts);
    gtk_button_set_icon_name(self->star,
                             info->starred ? "starred-symbolic" : "non-starred-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->star), info->starred ? _("Unstar") : _("Star"));
}

RhSummary *rh_summary_row_get(RhSummaryRow *self)
{
    return self->summary;
}

void rh_summary_open(RhSummary *summary, RhNavigator *window)
{
    const RhSummaryInfo *info = rh_summary_get_info(summary);
    g_autofree char *path = g_strdup(info->path);

    rh_navigator_open(window, path, info->status != RH_STATUS_UNFINISHED);
}

static void report(gpointer window, const GError *error)
{
    if (error)
        rh_show_error(window, _("Cannot Change the Game"), error->message);
}

static void star_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(RhSummary) summary = g_object_ref(RH_SUMMARY_ROW(widget)->summary);
    RhNavigator *window = rh_navigator_of(widget);
    g_autoptr(GError) error = NULL;

    rh_library_star(rh_library(), summary, !rh_summary_get_info(summary)->starred, &error);
    report(window, error);
}

/* The window keeps the summary, since a list may give this row another while the player types. */
static void rename_to(gpointer window, const char *title)
{
    g_autoptr(RhSummary) summary = g_object_steal_data(window, "rh-renaming");
    g_autoptr(GError) error = NULL;

    rh_library_rename(rh_library(), summary, title, &error);
    report(window, error);
}

static void rename_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhSummary *summary = RH_SUMMARY_ROW(widget)->summary;
    RhNavigator *window = rh_navigator_of(widget);

    g_object_set_data_full(G_OBJECT(window), "rh-renaming", g_object_ref(summary), g_object_unref);
    rh_ask_text(GTK_WIDGET(window), _("Name This Game"), rh_summary_get_info(summary)->title,
                rename_to);
}

static void restore_cb(RhNavigator *window, GObject *toast)
{
    g_autoptr(GError) error = NULL;

    rh_library_restore(rh_library(), g_object_get_data(toast, "rh-summary"), &error);
    report(window, error);
}

static void delete_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(RhSummary) summary = g_object_ref(RH_SUMMARY_ROW(widget)->summary);
    g_autofree char *plain = rh_summary_name(summary);
    g_autofree char *title = rh_bidi_isolate(plain);
    g_autofree char *text = g_strdup_printf(_("“%s” is deleted"), title);
    RhNavigator *window = rh_navigator_of(widget);
    g_autoptr(GError) error = NULL;

    if (!rh_library_delete(rh_library(), summary, &error)) {
        report(window, error);
        return;
    }

    AdwToast *toast = rh_toast(GTK_WIDGET(window), text);

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_timeout(toast, 10);
    g_object_set_data_full(G_OBJECT(toast), "rh-summary", g_steal_pointer(&summary),
                           g_object_unref);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(restore_cb), window,
                            G_CONNECT_SWAPPED);
}

static void rh_summary_row_dispose(GObject *object)
{
    g_clear_object(&RH_SUMMARY_ROW(object)->summary);
    G_OBJECT_CLASS(rh_summary_row_parent_class)->dispose(object);
}

static void rh_summary_row_class_init(RhSummaryRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_summary_row_dispose;
    g_type_ensure(RH_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("summary-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, name);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, standing);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, facts);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, controls);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, star);
    gtk_widget_class_bind_template_child(widget_class, RhSummaryRow, arrow);
    gtk_widget_class_install_action(widget_class, "saved.star", NULL, star_action);
    gtk_widget_class_install_action(widget_class, "saved.rename", NULL, rename_action);
    gtk_widget_class_install_action(widget_class, "saved.delete", NULL, delete_action);
}

static void rh_summary_row_init(RhSummaryRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
