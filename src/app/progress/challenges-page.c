#include "app/progress/pages.h"
#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

#define RH_TYPE_CHALLENGES_PAGE (rh_challenges_page_get_type())
G_DECLARE_FINAL_TYPE(RhChallengesPage, rh_challenges_page, RH, CHALLENGES_PAGE, AdwBin)

struct _RhChallengesPage {
    AdwBin parent_instance;

    GtkBox *column;
    GtkWidget *calendar;
    RhDay chosen; /* 0 for whichever is today */
};

G_DEFINE_FINAL_TYPE(RhChallengesPage, rh_challenges_page, ADW_TYPE_BIN)

GtkWidget *rh_challenges_page_new(void)
{
    return g_object_new(RH_TYPE_CHALLENGES_PAGE, NULL);
}

static void append_dailies(RhChallengesPage *self, const RhStanding *standing, RhDay today)
{
    const RhDay day = self->chosen ? MIN(self->chosen, today) : today;
    const RhDailyStreak streak = rh_standing_daily_streak(standing, today);
    g_autofree char *date = rh_day_format(day, _("%-d %B %Y"));
    g_autofree char *running = g_strdup_printf(
        ngettext(
            "Streak: %1$d day, and at best %2$d. Meet a challenge on its own day to keep it going.",
            "Streak: %1$d days, and at best %2$d. Meet a challenge on its own day to keep it "
            "going.",
            streak.current),
        streak.current, streak.best);
    GtkListBox *list = rh_section_append(self->column, day == today ? _("Today") : date);

    rh_dailies_append(list, day, TRUE);
    self->calendar = rh_calendar_new(standing, day, today);
    gtk_box_append(self->column, self->calendar);
    gtk_box_append(self->column, rh_label_new(running, "dim-label"));
}

static void append_week(GtkBox *column, const RhWeek *week)
{
    GtkListBox *list = rh_section_append(column, _("This week"));

    for (const RhWeeklyProgress *each = week->goals; each < week->goals + week->count; each++) {
        const gboolean met = rh_weekly_is_met(each);
        AdwActionRow *row = rh_action_row_new(_(each->goal->text),
                                              each->game ? _(each->game->name) : _("Any Game"));

        adw_action_row_add_prefix(
            row, rh_badge_new(met ? "object-select-symbolic" : "rh-dot-symbolic", met));
        adw_action_row_add_suffix(row, rh_tally_new(each->done, each->goal->target));
        gtk_list_box_append(list, GTK_WIDGET(row));
    }
}

static GtkWidget *new_mode_row(const RhStanding *standing, const RhGame *game,
                               const RhPlayMode *mode)
{
    const int best = rh_standing_mode_best(standing, game, mode);
    g_autoptr(GString) detail = g_string_new(_(mode->summary));

    if (mode->run_seconds && best > 0) {
        g_string_append_c(detail, '\n');
        g_string_append_printf(detail, ngettext("Best: %d win", "Best: %d wins", best), best);
    }

    AdwActionRow *row = rh_action_row_new(_(mode->name), detail->str);

    adw_action_row_add_prefix(row, rh_badge_new("media-playback-start-symbolic", FALSE));
    if (mode->rungs)
        adw_action_row_add_suffix(row, rh_tally_new(best, mode->rung_count));
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set(row, "activatable", TRUE, "action-target",
                 g_variant_new("(ss)", game->id, mode->id), "action-name", "win.play-mode", NULL);
    return GTK_WIDGET(row);
}

static void append_modes(GtkBox *column, const RhStanding *standing, const RhGame *game)
{
    g_autofree char *heading = g_strdup_printf(_("More ways to play %s"), _(game->name));
    GtkListBox *list = rh_section_append(column, heading);

    for (const RhPlayMode *mode = rh_career_of(game)->modes; mode->id; mode++)
        gtk_list_box_append(list, new_mode_row(standing, game, mode));
}

static void show(RhChallengesPage *self)
{
    const RhStanding *standing = rh_progress_standing();
    const RhDay today = rh_day_today();

    if (!standing)
        return;

    const RhWeek week = rh_standing_week(standing, today);

    rh_widget_remove_children(GTK_WIDGET(self->column));
    append_dailies(self, standing, today);
    append_week(self->column, &week);
    for (const RhGame *const *game = standing->games; *game; game++) {
        if (rh_career_of(*game)->modes)
            append_modes(self->column, standing, *game);
    }
}

static void day_action(GtkWidget *widget, const char *name, GVariant *day)
{
    RhChallengesPage *self = RH_CHALLENGES_PAGE(widget);

    self->chosen = g_variant_get_uint32(day);
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    show(self);
    rh_calendar_focus(self->calendar);
}

static void rh_challenges_page_class_init(RhChallengesPageClass *klass)
{
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "challenges.day", "u", day_action);
}

static void rh_challenges_page_init(RhChallengesPage *self)
{
    GtkWidget *boards =
        rh_icon_button_new("system-users-symbolic", _("Leaderboards"), "win.leaderboards");

    adw_bin_set_child(ADW_BIN(self), rh_page_new(adw_window_title_new(_("Challenges"), NULL),
                                                 boards, rh_column_new(&self->column)));
    rh_progress_follow_date(self, G_CALLBACK(show));
}
