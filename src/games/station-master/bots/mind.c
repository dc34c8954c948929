#include "games/station-master/bots/mind.h"

#include "games/station-master/bots/routine.h"

/* What a collision costs beyond its Revenue. Where collisions can lose the game, it is far more. */
#define SHAME 2.0f
#define SHAME_COMPETING 12.0f

/* Winning a lesson or a puzzle outweighs any Revenue. */
#define GOAL_WORTH 1000.0f

RhSmMind rh_sm_mind(const RhSmState *view, RhSmEffort effort)
{
    const gboolean for_all = !view->rules->competitive && (view->phase == RH_SM_PHASE_MAKE_UP ||
                                                           view->phase == RH_SM_PHASE_CLEARANCE);

    return (RhSmMind){
        .network = &rh_sm_fitted.network,
        .effort = effort,
        .seats = for_all ? (1U << view->rules->seats) - 1 : 1U << MAX(view->seat, 0),
    };
}

const RhSmLayout *rh_sm_mind_layout(RhSmMind *mind, const RhSmState *view, int seat)
{
    rh_sm_layout_update(&mind->layouts[seat], &view->offices[seat]);
    return &mind->layouts[seat];
}

static float forecast_revenue(RhSmMind *mind, const RhSmState *view, int seat)
{
    RhSmSurvey survey;
    RhSmFeatures features;
    RhSmActivity activity;

    rh_sm_survey(view, seat, &survey);
    rh_sm_features(&survey, rh_sm_mind_layout(mind, view, seat), &features);
    return (float)view->offices[seat].revenue + features.guess +
           rh_sm_network_run(mind->network, features.items, features.item_count, features.terms,
                             &activity);
}

float rh_sm_expectation(RhSmMind *mind, const RhSmState *view, int seat)
{
    mind->nodes++;
    if (view->phase != RH_SM_PHASE_OVER)
        return forecast_revenue(mind, view, seat);
    if (view->ending != RH_SM_ENDING_FLOOR || view->time == rh_sm_last_time(view->rules))
        return (float)view->offices[seat].revenue;

    RhSmState next_stage = *view;

    next_stage.time++;
    return forecast_revenue(mind, &next_stage, seat);
}

float rh_sm_worth(RhSmMind *mind, const RhSmState *view)
{
    const float shame = view->rules->competitive ? SHAME_COMPETING : SHAME;
    float worth = view->ending == RH_SM_ENDING_GOAL_MET ? GOAL_WORTH : 0;

    for (guint64 left = mind->seats; left;) {
        const int seat = rh_sm_pop(&left);

        worth += rh_sm_expectation(mind, view, seat);
        for (int kind = 0; kind < RH_SM_HIT_KINDS; kind++)
            worth -= shame * (float)view->offices[seat].tally.collisions[kind];
    }
    return worth;
}

float rh_sm_appraise(RhSmMind *mind, RhSmState *scratch, int time)
{
    rh_sm_finish_stage(scratch, time);
    return rh_sm_worth(mind, scratch);
}
