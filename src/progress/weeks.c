#include "progress/weeks.h"

#include "engine/language.h"
#include "progress/occasion.h"

static int played_out(const RhResult *result)
{
    return result->ending != RH_ENDING_GIVEN_UP;
}

static int win_without_hints(const RhResult *result)
{
    return rh_result_won(result) && result->hints == 0;
}

static int win_without_undo(const RhResult *result)
{
    return rh_result_won(result) && result->undos == 0;
}

static const RhWeeklyGoal general_goals[] = {
    {"play", N_("Play 6 games to their end"), played_out, 6},
    {"win", N_("Win 5 games"), rh_measure_win, 5},
    {"no_hints", N_("Win 3 games without a hint"), win_without_hints, 3},
    {"no_undo", N_("Win 2 games without undo"), win_without_undo, 2},
    {0},
};

/* Every goal draws a lot of its own each week, and the highest wins. So a goal that is added later
 * changes no week before its first. */
static guint32 draw_lot(const char *id, RhDay monday)
{
    guint64 name = 0;

    for (; *id; id++)
        name = name * 131 + (guchar)*id;

    RhRng rng = rh_rng_derived(monday, name);

    return rh_rng_next(&rng);
}

static const RhWeeklyGoal *choose(const RhWeeklyGoal *goals, RhDay monday)
{
    const RhWeeklyGoal *best = NULL;

    for (const RhWeeklyGoal *goal = goals; goal && goal->id; goal++) {
        if (goal->since <= monday &&
            (!best || draw_lot(goal->id, monday) > draw_lot(best->id, monday)))
            best = goal;
    }
    return best;
}

RhWeek rh_week_of(const RhGame *const *games, RhDay day)
{
    const RhDay monday = rh_day_monday(day);
    RhWeek week = {monday, 1, {{choose(general_goals, monday)}}};

    for (; *games; games++) {
        RhWeeklyProgress entrant = {choose(rh_career_of(*games)->weekly_goals, monday), *games};

        for (int place = 1; entrant.goal && place < RH_WEEKLY_GOALS; place++) {
            const RhWeeklyProgress holder = week.goals[place];

            if (holder.goal &&
                draw_lot(holder.goal->id, monday) >= draw_lot(entrant.goal->id, monday))
                continue;
            week.goals[place] = entrant;
            week.count += !holder.goal;
            entrant = holder;
        }
    }
    return week;
}

int rh_week_add(RhWeek *week, const RhGame *game, const RhResult *result)
{
    int completed = 0;

    for (int i = 0; i < week->count; i++) {
        RhWeeklyProgress *progress = &week->goals[i];

        if (rh_weekly_is_met(progress) || (progress->game && progress->game != game))
            continue;

        const int amount = progress->goal->measure(result);

        progress->done += MIN(amount, progress->goal->target - progress->done);
        completed += rh_weekly_is_met(progress);
    }
    return completed;
}
