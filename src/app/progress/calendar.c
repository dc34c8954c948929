/* A month of daily challenges. */
#include "app/progress/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { WEEK = 7 };

static RhDay first_of_month(RhDay day)
{
    GDate date;

    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return day - g_date_get_day(&date) + 1;
}

static RhDay first_of_next_month(RhDay day)
{
    return first_of_month(first_of_month(day) + 31);
}

static void lead_to(GtkWidget *button, RhDay day, gboolean possible)
{
    if (possible)
        g_object_set(button, "action-target", g_variant_new_uint32(day), "action-name",
                     "challenges.day", NULL);
    else
        gtk_widget_set_sensitive(button, FALSE);
}

static GtkWidget *new_heading(RhDay chosen, RhDay today)
{
    /* Translators: the format of a month and its year, for strftime(). */
    g_autofree char *month = rh_day_format(chosen, _("%OB %Y"));
    GtkWidget *box = gtk_center_box_new();
    GtkWidget *back = rh_icon_button_new("go-previous-symbolic", _("Previous Month"), NULL);
    GtkWidget *on = rh_icon_button_new("go-next-symbolic", _("Next Month"), NULL);

    lead_to(back, first_of_month(chosen) - 1, first_of_month(chosen) > 1);
    lead_to(on, MIN(today, first_of_next_month(first_of_next_month(chosen)) - 1),
            first_of_next_month(chosen) <= today);
    gtk_center_box_set_start_widget(GTK_CENTER_BOX(box), back);
    gtk_center_box_set_center_widget(GTK_CENTER_BOX(box), rh_label_new(month, "heading"));
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(box), on);
    return box;
}

/* With a tick if a challenge was met, and their number if several were. */
static GtkWidget *new_day(const RhStanding *standing, RhDay day, RhDay chosen, RhDay today)
{
    g_autofree char *number = g_strdup_printf("%u", day - first_of_month(day) + 1);
    g_autofree char *date = rh_day_format(day, _("%-d %B %Y"));
    g_autoptr(GString) ticks = g_string_new(NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    guint met = 0;

    for (const RhGame *const *game = standing->games; *game; game++)
        met += rh_daily_record_is_met(rh_standing_daily(standing, *game, day));
    if (met > 0)
        g_string_append(ticks, "✓");
    if (met > 1)
        g_string_append_printf(ticks, "%u", met);

    g_autofree char *spoken = g_strdup_printf(
        ngettext("%1$s, %2$u challenge met", "%1$s, %2$u challenges met", met), date, met);

    gtk_box_append(GTK_BOX(box), gtk_label_new(number));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", ticks->str, "css-classes",
                                              (const char *[]){"ticks", NULL}, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   -1);
    if (met > 0)
        gtk_widget_add_css_class(button, "met");
    if (day == chosen) {
        gtk_widget_add_css_class(button, "chosen");
    }
    lead_to(button, day, day <= today);
    return button;
}

GtkWidget *rh_calendar_new(const RhStanding *standing, RhDay chosen, RhDay today)
{
    const RhDay first = first_of_month(chosen), monday = rh_day_monday(first);
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2, "row-spacing",
                     2, "css-classes", (const char *[]){"card", "padded", "month", NULL}, NULL);

    gtk_grid_attach(grid, new_heading(chosen, today), 0, 0, WEEK, 1);
    for (int column = 0; column < WEEK; column++) {
        g_autofree char *name = rh_day_format(monday + column, "%a");

        gtk_grid_attach(grid, rh_centred_label_new(name, "caption dim-label"), column, 1, 1, 1);
    }
    for (RhDay day = first; day < first_of_next_month(first); day++) {
        GtkWidget *button = new_day(standing, day, chosen, today);

        gtk_grid_attach(grid, button, rh_day_of_week(day), 2 + (int)(day - monday) / WEEK, 1, 1);
        if (day == chosen)
            g_object_set_data(G_OBJECT(grid), "rh-chosen", button);
    }
    return GTK_WIDGET(grid);
}

void rh_calendar_focus(GtkWidget *calendar)
{
    gtk_widget_grab_focus(g_object_get_data(G_OBJECT(calendar), "rh-chosen"));
}
