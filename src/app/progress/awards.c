/* The list of achievements. */
#include "app/progress/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

static GtkWidget *new_row(const RhAward *award)
{
    const RhAchievement *achievement = award->achievement;
    const gboolean hidden = achievement->secret && !award->earned_by;
    g_autoptr(GString) detail =
        g_string_new(hidden ? _("Keep playing to find it") : _(achievement->condition));

    if (!hidden && achievement->reward.label) {
        g_string_append(detail, " · ");
        g_string_append_printf(detail, _("Reward: %s"), _(achievement->reward.label));
    }
    if (award->earned_by) {
        /* Translators: the format of a date, for strftime(). */
        g_autofree char *day = rh_day_format(rh_entry_day(award->earned_by), _("%-d %B %Y"));

        g_string_append_c(detail, '\n');
        g_string_append_printf(detail, _("Earned on %s"), day);
    }

    AdwActionRow *row = rh_action_row_new(hidden ? _("Secret") : _(achievement->name), detail->str);
    const char *waiting = hidden ? "rh-help-symbolic" : "non-starred-symbolic";

    adw_action_row_add_prefix(row, rh_badge_new(award->earned_by ? "starred-symbolic" : waiting,
                                                award->earned_by != NULL));
    if (!award->earned_by && !hidden && achievement->target > 1)
        adw_action_row_add_suffix(row, rh_tally_new(award->done, achievement->target));
    return GTK_WIDGET(row);
}

void rh_awards_append(GtkBox *column, const RhStanding *standing)
{
    const RhAward *awards = &g_array_index(standing->awards, RhAward, 0);
    GtkListBox *list = NULL;

    for (guint i = 0; i < standing->awards->len; i++) {
        if (i == 0 || awards[i].group != awards[i - 1].group)
            list = rh_section_append(column, _(awards[i].group));
        gtk_list_box_append(list, new_row(&awards[i]));
    }
}
