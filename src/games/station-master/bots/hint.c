#include "games/station-master/bots/bots.h"
#include "games/station-master/bots/reasons.h"

void rh_sm_recommend(const RhSmState *view, const RhSearch *search, RhSmOptions *options)
{
    RhSearch steady = *search;

    steady.rng = rh_rng_seeded((guint64)view->time);
    rh_sm_plan(view, &rh_sm_planner_planning, &steady, options);
}

void rh_sm_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhSmState *view = rh_sm_state(state);
    RhSmOptions options;

    if (view->seat == RH_NO_SEAT)
        return;
    rh_sm_recommend(view, search, &options);
    rh_sm_line_to_plan(view, &options.items[0].line, FALSE, plan);
    rh_sm_explain_plan(view, &options.items[0].line, reason);
}
