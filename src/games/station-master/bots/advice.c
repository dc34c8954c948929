#include "games/station-master/bots/advice.h"

#include "games/station-master/bots/turns.h"

static const RhSmEffort advice_effort = {.width = 3};

/* A long turn takes more than one line. */
static void advise(const RhSmState *view, RhSmPhase phase, RhActions *plan)
{
    RhSmMind mind = rh_sm_mind(view, advice_effort);
    RhSmState state = *view;
    RhSmOptions options;

    options.room = 1;
    while (state.phase == phase && state.seat == view->seat && state.time == view->time) {
        const guint first = plan->len;

        rh_sm_search_turn(&mind, &state, &options);
        rh_sm_line_to_plan(&state, &options.items[0].line, FALSE, plan);
        if (plan->len - first < RH_SM_LINE_SIZE)
            return;
        rh_sm_imagine_line(&state, &options.items[0].line);
    }
}

void rh_sm_suggest_cars(const RhSmState *view, RhActions *plan)
{
    advise(view, RH_SM_PHASE_MAKE_UP, plan);
}

void rh_sm_work_everything(const RhSmState *view, RhActions *plan)
{
    advise(view, RH_SM_PHASE_WORK, plan);
}
