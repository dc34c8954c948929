/* A day's challenge in a list. */
#include "app/progress/pages.h"
#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "engine/language.h"
#include "games/registry.h"

static void play_rival(GTask *task, gpointer source, gpointer setup, GCancellable *cancellable)
{
    const RhRival rival = rh_daily_play_rival(setup, cancellable);

    g_task_return_pointer(task, rh_rival_describe(((const RhSetup *)setup)->game, &rival), g_free);
}

static void rival_cb(GObject *source, GAsyncResult *result, gpointer label)
{
    g_autofree char *text = g_task_propagate_pointer(G_TASK(result), NULL);

    /* A label that has gone has cancelled the task. */
    if (text)
        gtk_label_set_text(label, text);
}

static void cancel_and_unref(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    g_object_unref(cancellable);
}

GtkWidget *rh_rival_label_new(const RhGame *game, RhDay day)
{
    GtkWidget *label =
        rh_label_new(_("To beat: the planner is still playing…"), "caption dim-label");

    /* A puzzle has its par. */
    if (!rh_levels_allow_free_play(game->levels)) {
        gtk_widget_set_visible(label, FALSE);
        return label;
    }

    RhSetup *setup = rh_occasion_set_up(game, &(RhOccasion){.day = day}, NULL, NULL);
    GCancellable *cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, rival_cb, label);

    g_object_set_data_full(G_OBJECT(label), "rh-rival", cancellable, cancel_and_unref);
    g_task_set_task_data(task, setup, (GDestroyNotify)rh_setup_unref);
    g_task_run_in_thread(task, play_rival);
    return label;
}

static void share_cb(GtkWidget *button)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(button),
                           g_object_get_data(G_OBJECT(button), "rh-line"));
    rh_tell(button, _("The result is copied, ready to paste."));
}

GtkWidget *rh_share_button_new(const RhGame *game, const RhDailyRecord *record)
{
    GtkWidget *button = rh_icon_button_new("edit-copy-symbolic", _("Copy the Result"), NULL);

    g_object_set_data_full(G_OBJECT(button), "rh-line", rh_daily_share_line(game, record), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(share_cb), NULL);
    return button;
}

static GtkWidget *new_row(const RhGame *game, RhDay day, gboolean with_rival)
{
    const RhStanding *standing = rh_progress_standing();
    const RhDailyRecord *record = standing ? rh_standing_daily(standing, game, day) : NULL;
    const gboolean met = rh_daily_record_is_met(record);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                   (const char *[]){"padded", NULL}, NULL);
    const RhDaily daily = rh_daily_of(game, day);
    g_autofree char *result = record ? rh_daily_describe(game, record) : NULL;
    g_autofree char *spoken = g_strdup_printf(_("%1$s: %2$s"), _(game->name), daily.goal);
    GtkWidget *outcome = rh_label_new(NULL, "caption");
    GtkWidget *words = rh_label_stack_new(rh_label_new(spoken, NULL), outcome, 2);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "action-target",
                                  g_variant_new("(ss)", game->id, rh_day_text(day).text),
                                  "action-name", "win.daily", NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result ? result : "", -1);
    rh_label_show(GTK_LABEL(outcome), result);
    if (with_rival)
        gtk_widget_set_parent(rh_rival_label_new(game, day), words);
    gtk_box_append(
        GTK_BOX(line),
        rh_badge_new(met ? "object-select-symbolic" : "x-office-calendar-symbolic", met));
    gtk_box_append(GTK_BOX(line), words);
    if (record)
        gtk_box_append(GTK_BOX(line), rh_share_button_new(game, record));
    gtk_box_append(GTK_BOX(line), gtk_image_new_from_icon_name("go-next-symbolic"));
    return row;
}

static GtkWidget *new_chip(const RhGame *game, RhDay day, gboolean met)
{
    g_autofree char *name = g_strconcat(met ? "✓\u00a0" : "", _(game->name), NULL);
    g_autofree char *spoken =
        g_strdup_printf(met ? _("Daily deal of %s, won") : _("Daily deal of %s"), _(game->name));
    GtkWidget *button = g_object_new(
        GTK_TYPE_BUTTON, "child", rh_centred_label_new(name, NULL), "action-target",
        g_variant_new("(ss)", game->id, rh_day_text(day).text), "action-name", "win.daily", NULL);

    if (met)
        gtk_widget_add_css_class(button, "met");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   -1);
    return button;
}

static GtkFlowBox *append_chip_row(GtkListBox *list, int most_on_a_line)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  8, "css-classes", (const char *[]){"padded", NULL}, NULL);
    GtkFlowBox *chips = g_object_new(
        GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
        "min-children-per-line", 2, "max-children-per-line", most_on_a_line, "column-spacing", 6,
        "row-spacing", 6, "css-classes", (const char *[]){"games", "chips", NULL}, NULL);

    rh_flow_box_guard(chips);
    gtk_box_append(GTK_BOX(box), rh_label_new(_("Winnable deals, the same for everyone"), NULL));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(chips));
    gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                           FALSE, "focusable", FALSE, NULL));
    return chips;
}

void rh_dailies_append(GtkListBox *list, RhDay day, gboolean in_full)
{
    const RhStanding *standing = rh_progress_standing();
    GtkFlowBox *chips = NULL;

    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (rh_career_of(*game)->daily && !rh_game_listing(*game).group)
            gtk_list_box_append(list, new_row(*game, day, in_full));
    }
    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (!rh_career_of(*game)->daily || !rh_game_listing(*game).group)
            continue;

        const RhDailyRecord *record = standing ? rh_standing_daily(standing, *game, day) : NULL;

        if (!chips)
            chips = append_chip_row(list, in_full ? 4 : 8);
        rh_flow_box_add(chips, new_chip(*game, day, rh_daily_record_is_met(record)));
        if (record && in_full)
            gtk_list_box_append(list, new_row(*game, day, FALSE));
    }
}

static void list_today(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    rh_dailies_append(list, rh_day_today(), FALSE);
}

GtkWidget *rh_today_list_new(void)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    if (!rh_progress_standing())
        list_today(GTK_LIST_BOX(list));
    rh_progress_follow_date(list, G_CALLBACK(list_today));
    return list;
}
