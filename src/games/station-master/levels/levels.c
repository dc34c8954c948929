/* Levels as scenarios: how they are loaded and judged. */
#include "games/station-master/levels/levels.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/content/catalogue.h"
#include "games/station-master/levels/level.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/names.h"

const RhCourse rh_sm_courses[] = {
    {"lessons", N_("Learn to Play"),
     N_("Short lessons on the real board. After them you know enough to win a game."),
     rh_sm_lessons, .practice = TRUE},
    {"puzzles", N_("Switching Puzzles"),
     N_("One long Switch turn each. Par is the fewest Moves that can do the job."), rh_sm_puzzles,
     .practice = TRUE},
    {0},
};

static const RhSmPlan *find_plan(const char *id, const RhLevel **entry, GError **error)
{
    const RhCourse *course = NULL;
    g_autoptr(GString) known = g_string_new(NULL);

    *entry = rh_levels_find(&(RhLevels){.courses = rh_sm_courses}, id, &course);
    if (*entry)
        return (course->levels == rh_sm_lessons ? rh_sm_lesson_plans : rh_sm_puzzle_plans) +
               (*entry - course->levels);
    for (course = rh_sm_courses; course->id; course++) {
        for (const RhLevel *level = course->levels; level->id; level++)
            rh_text_append_item(known, level->id);
    }
    rh_fail(error, RH_ERROR_USAGE, _("There is no level called “%1$s”. The levels are: %2$s."), id,
            known->str);
    return NULL;
}

JsonNode *rh_sm_level_content(const char *id, GError **error)
{
    const RhLevel *entry = NULL;
    const RhSmPlan *plan = find_plan(id, &entry, error);

    if (!plan)
        return NULL;

    JsonNode *content = rh_sm_catalogue_default();
    JsonObject *level = json_object_new();

    if (plan->trays > 0) {
        JsonArray *trays = json_array_new();

        json_array_add_int_element(trays, plan->trays);
        json_object_set_array_member(json_node_get_object(content), "crew_trays_by_seats", trays);
    }
    json_object_set_string_member(level, "position", plan->position);
    json_object_set_string_member(level, "goal", plan->goal);
    json_object_set_int_member(level, "last_time", plan->last_time);
    json_object_set_object_member(json_node_get_object(content), "level", level);
    return content;
}

static void prepare(RhSmState *state)
{
    rh_sm_arrange(state, rh_sm_level(state)->position);
}

static RhSmEnding judge(const RhSmState *view)
{
    const RhSmLevel *level = rh_sm_level(view);
    const gboolean out_of_time =
        level->scenario.single_turn
            ? view->phase != RH_SM_PHASE_SWITCH
            : view->phase == RH_SM_PHASE_STAGE_END && view->time >= level->last_time;

    if (view->collisions == 0 && rh_sm_clauses_hold(view, level->goal))
        return RH_SM_ENDING_GOAL_MET;
    return view->collisions > 0 || out_of_time ? RH_SM_ENDING_GOAL_MISSED : RH_SM_ENDING_NONE;
}

static gboolean can_move(const RhSmState *view)
{
    for (int i = 0; view->turn.moves > 0 && i < view->train_count; i++) {
        if (view->trains[i].square != RH_SM_NONE && rh_sm_reachable(view, &view->trains[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean allow(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    const RhSmLevel *level = rh_sm_level(view);

    if (view->phase == RH_SM_PHASE_CHOOSE &&
        action->verb != (int)(RH_SM_DO_SWITCH + level->plan->choice))
        return rh_refuse(why, "NOT_IN_LEVEL",
                         _("In a game you could choose that, but this lesson needs “%s”."),
                         rh_sm_choice_name(level->plan->choice));
    if (level->scenario.single_turn &&
        (action->verb == RH_SM_DO_HOLD || (action->verb == RH_SM_DO_END && can_move(view))))
        return rh_refuse(why, "NOT_IN_LEVEL",
                         _("This level is a single Switch turn, which ends when its goal is met."));
    return TRUE;
}

static void list_unmet(const RhSmState *view, GArray *remarks)
{
    /* In a lesson, the coach has said it. */
    if (!rh_sm_is_lesson(view))
        rh_sm_clauses_tell_unmet(view, rh_sm_level(view)->goal, remarks);
}

static void count(const RhSmState *view, RhCounters *counters)
{
    rh_counters_add(counters, "level", RH_COUNTER_LEVEL_COST, N_("Moves used"),
                    view->offices[0].tally.moves);
}

static void free_level(RhSmScenario *scenario)
{
    RhSmLevel *level = (RhSmLevel *)scenario;

    g_array_unref(level->position);
    g_array_unref(level->goal);
    g_free(level);
}

RhSmScenario *rh_sm_level_load(const RhSmRules *rules, const char *id, JsonNode *content,
                               GError **error)
{
    const RhLevel *entry = NULL;
    const RhSmPlan *plan = find_plan(id, &entry, error);
    JsonObject *texts =
        plan ? rh_json_get_object(json_node_get_object(content), "level", error) : NULL;
    const char *position_text = texts ? rh_json_get_text(texts, "position", error) : NULL;
    const char *goal_text = position_text ? rh_json_get_text(texts, "goal", error) : NULL;
    gint64 last_time = 0;

    if (!goal_text ||
        !rh_json_get_int(texts, "last_time", 0, rh_sm_last_time(rules), &last_time, error))
        return NULL;

    g_autoptr(GArray) position = rh_sm_position_read(rules, position_text, error);
    GArray *goal = position ? rh_sm_clauses_read(rules, goal_text, error) : NULL;

    if (!goal)
        return NULL;

    const RhSmLevel level = {
        .scenario =
            {
                .goal = entry->summary,
                .single_turn = last_time == 0,
                .prepare = prepare,
                .judge = judge,
                .allow = allow,
                .coach = rh_sm_level_coach,
                .hint = rh_sm_level_hint,
                .list_unmet = list_unmet,
                .result = rh_sm_level_result,
                .count = count,
                .free = free_level,
            },
        .entry = entry,
        .plan = plan,
        .position = g_steal_pointer(&position),
        .goal = goal,
        .last_time = (int)last_time,
    };

    return g_memdup2(&level, sizeof level);
}
