#include "games/station-master/state/view-check.h"

#include "games/station-master/rules/mainline.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/state/audit.h"
#include "games/station-master/state/knowledge.h"

/* Whether it hides what a view must, and some sound state lies behind it. */
static gboolean is_a_view(const RhSmState *view)
{
    g_autoptr(RhState) copy = g_memdup2(view, sizeof *view);
    RhSmState *guess = (RhSmState *)copy;
    RhRng rng = rh_rng_seeded(0);

    rh_sm_sample(guess, &rng);
    if (rh_sm_audit(guess))
        return FALSE;
    rh_sm_conceal(guess, view->viewer);
    return memcmp(copy, (const RhState *)view, sizeof *view) == 0;
}

static gboolean needs_clearance(const RhSmState *view, const RhSmTrain *train)
{
    return rh_sm_step_stop(view, train, NULL) == RH_SM_STOP_CLEARANCE;
}

/* A clearance lasts from the ruling until the train leaves the near block. */
static gboolean may_be_cleared(const RhSmState *view, const RhSmTrain *train)
{
    if (rh_sm_is_block(train->position))
        return rh_sm_is_block(train->position + rh_sm_step(rh_sm_train_heading(train->id)));
    return view->phase == RH_SM_PHASE_MAINLINE && view->turn.train == train->id &&
           needs_clearance(view, train);
}

/* Whether the phase has the seat, the train and the time that it needs. */
static gboolean phase_has_its_parts(const RhSmState *view)
{
    const RhSmPhase phase = view->phase;
    const gboolean decides = rh_sm_within(phase, RH_SM_PHASE_CHOOSE, RH_SM_PHASE_AGENT) ||
                             phase == RH_SM_PHASE_MAKE_UP || phase == RH_SM_PHASE_CLEARANCE ||
                             phase == RH_SM_PHASE_WORK;
    const gboolean has_train = rh_sm_train(view, view->turn.train) != NULL;

    return decides == (view->seat != RH_NO_SEAT) &&
           rh_sm_within(phase, RH_SM_PHASE_MAKE_UP, RH_SM_PHASE_CLEARANCE) == has_train &&
           (phase == RH_SM_PHASE_DRAW || !view->turn.refill) &&
           (phase == RH_SM_PHASE_OVER) == (view->ending != RH_SM_ENDING_NONE) &&
           (phase > RH_SM_PHASE_WORK || (phase == RH_SM_PHASE_SET_UP) == (view->time == 0));
}

/* `fold` passes over a phase in which nothing can happen. */
static gboolean phase_has_work(const RhSmState *view)
{
    const gboolean tray_free = view->train_count < view->rules->trays;

    if (view->phase == RH_SM_PHASE_CALL)
        return rh_sm_call_due(view) || (view->waiting & ~(tray_free ? 0 : view->told));
    return view->phase != RH_SM_PHASE_CLEARANCE ||
           (view->seat == view->superintendent &&
            needs_clearance(view, rh_sm_train(view, view->turn.train)));
}

gboolean rh_sm_view_is_sound(const RhSmState *view)
{
    if (!is_a_view(view) || !phase_has_its_parts(view) || !phase_has_work(view))
        return FALSE;
    /* A level may end at any event, and then nothing moves again. */
    for (int i = 0; view->phase != RH_SM_PHASE_OVER && i < view->train_count; i++) {
        if (view->trains[i].cleared_by != RH_NO_SEAT && !may_be_cleared(view, &view->trains[i]))
            return FALSE;
    }
    return TRUE;
}
