#include "games/station-master/bots/bots.h"

#include "engine/language.h"

const RhSmPlanning rh_sm_planner_planning = {
    .effort = {.switch_width = 64, .switch_ends = 128, .holds = 8, .width = 3, .may_idle = TRUE},
    .candidates = 6,
    .stages = 3,
    .futures = 1,
    .budget = 4000,
};

static void plan_with(const RhSmPlanning *planning, const RhState *view, RhSearch *search,
                      RhActions *plan)
{
    RhSmOptions options;

    rh_sm_plan(rh_sm_state(view), planning, search, &options);
    rh_sm_line_to_plan(rh_sm_state(view), &options.items[0].line, TRUE, plan);
}

static void greedy_plan(const RhState *view, RhSearch *search, RhActions *plan)
{
    plan_with(&(RhSmPlanning){.effort = rh_sm_hasty_effort, .candidates = 1}, view, search, plan);
}

static void planner_plan(const RhState *view, RhSearch *search, RhActions *plan)
{
    plan_with(&rh_sm_planner_planning, view, search, plan);
}

static const RhBot greedy = {.name = "greedy", .label = N_("Casual"), .plan = greedy_plan};
static const RhBot planner = {.name = "planner", .label = N_("Expert"), .plan = planner_plan};

const RhBot *const rh_sm_bots[] = {&rh_random_bot, &greedy, &planner, NULL};
