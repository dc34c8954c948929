#include "progress/news.h"

#include "engine/language.h"

static void tell_awards(const RhStanding *before, const RhStanding *after, GArray *news)
{
    for (guint i = 0; i < after->awards->len; i++) {
        const RhAward *award = &g_array_index(after->awards, RhAward, i);
        const RhAchievement *achievement = award->achievement;
        const char *reward = achievement->reward.label;

        if (!award->earned_by || g_array_index(before->awards, RhAward, i).earned_by)
            continue;

        RhRemark *remark = rh_remarks_add(news, RH_TONE_GOOD);

        RH_FORMAT(remark->title, _("Achievement: %s"), _(achievement->name));
        if (reward)
            RH_FORMAT(remark->detail, _("%1$s. Reward: %2$s"), _(achievement->condition),
                      _(reward));
        else
            RH_FORMAT(remark->detail, "%s", _(achievement->condition));
    }
}

static void tell_weekly_goals(const RhStanding *before, const RhStanding *after, GArray *news)
{
    GHashTableIter iter;
    gpointer value = NULL;

    g_hash_table_iter_init(&iter, after->weeks);
    while (after->weekly_goals_met > before->weekly_goals_met &&
           g_hash_table_iter_next(&iter, NULL, &value)) {
        const RhWeek *now = value;
        const RhWeek then = rh_standing_week(before, now->monday);

        for (int i = 0; i < now->count; i++) {
            if (!rh_weekly_is_met(&now->goals[i]) || rh_weekly_is_met(&then.goals[i]))
                continue;

            RhRemark *remark = rh_remarks_add(news, RH_TONE_GOOD);

            RH_FORMAT(remark->title, _("Weekly goal met: +%d XP"), RH_XP_WEEKLY);
            RH_FORMAT(remark->detail, "%s", _(now->goals[i].goal->text));
        }
    }
}

static void tell_level(const RhStanding *before, const RhStanding *after, GArray *news)
{
    const int was = rh_level_for_xp(before->xp);
    const int level = rh_level_for_xp(after->xp);

    if (level <= was)
        return;

    RhRemark *remark = rh_remarks_add(news, RH_TONE_GOOD);

    RH_FORMAT(remark->title, _("You have reached player level %d"), level);
}

GArray *rh_news_between(const RhStanding *before, const RhStanding *after)
{
    GArray *news = rh_remarks_new();

    tell_awards(before, after, news);
    if (after->totals[RH_TOTAL_DAILIES] > before->totals[RH_TOTAL_DAILIES]) {
        RhRemark *remark = rh_remarks_add(news, RH_TONE_GOOD);

        RH_FORMAT(remark->title, _("Daily challenge met: +%d XP"), RH_XP_DAILY);
    }
    tell_weekly_goals(before, after, news);
    tell_level(before, after, news);
    return news;
}
