#include "games/station-master/rules/phases.h"

#include "games/station-master/rules/scenario.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"

int rh_sm_call_due(const RhSmState *view)
{
    const int id = view->timetable[rh_sm_stage_of(view->rules, view->time) - 1];

    return rh_sm_has(view->waiting, id) || rh_sm_train(view, id) ? RH_SM_NO_TRAIN : id;
}

gboolean rh_sm_fedora_due(const RhSmState *view)
{
    return view->rules->seats > 1 && !view->turn.fedora && view->time > 0 &&
           view->time % view->rules->stages_per_fedora == 0;
}

gboolean rh_sm_floor_reached(const RhSmState *view)
{
    return view->rules->competitive && view->collisions > view->rules->seats;
}

RhSmEnding rh_sm_ending_due(const RhSmState *view)
{
    const RhSmScenario *scenario = view->rules->scenario;

    if (scenario && view->phase != RH_SM_PHASE_SET_UP && view->phase != RH_SM_PHASE_OVER) {
        const RhSmEnding verdict = scenario->judge(view);

        if (verdict != RH_SM_ENDING_NONE)
            return verdict;
    }
    if (view->phase != RH_SM_PHASE_STAGE_END)
        return RH_SM_ENDING_NONE;
    if (rh_sm_floor_reached(view))
        return RH_SM_ENDING_FLOOR;
    return view->time >= rh_sm_last_time(view->rules) ? RH_SM_ENDING_TIME : RH_SM_ENDING_NONE;
}

void rh_sm_pause(RhSmState *state, RhSmPhase phase)
{
    state->phase = phase;
    state->seat = RH_NO_SEAT;
    state->turn = (RhSmTurn){0};
}

/* The seat after this one in the round that the Superintendent starts, or RH_NO_SEAT. */
static int next_in_round(const RhSmState *state, int seat)
{
    const int next = seat + 1 == state->rules->seats ? 0 : seat + 1;

    return next == state->superintendent ? RH_NO_SEAT : next;
}

static void continue_work(RhSmState *state, int seat)
{
    while (seat != RH_NO_SEAT && !rh_sm_has_work(state, seat))
        seat = next_in_round(state, seat);
    if (seat == RH_NO_SEAT)
        rh_sm_pause(state, RH_SM_PHASE_STAGE_END);
    else
        rh_sm_begin_turn(state, RH_SM_PHASE_WORK, seat);
}

void rh_sm_end_train_turn(RhSmState *state)
{
    if (rh_sm_floor_reached(state)) {
        rh_sm_pause(state, RH_SM_PHASE_STAGE_END);
        return;
    }
    for (int i = 0; i < state->train_count; i++) {
        const int id = state->trains[i].id;

        if (id > state->turn.train) {
            rh_sm_pause(state, RH_SM_PHASE_MAINLINE);
            state->turn.train = id;
            state->turn.steps = rh_sm_train_class(state->rules, id)->speed;
            return;
        }
    }
    continue_work(state, state->superintendent);
}

void rh_sm_continue_calls(RhSmState *state)
{
    const gboolean tray_free = state->train_count < state->rules->trays;

    rh_sm_pause(state, RH_SM_PHASE_CALL);
    if (rh_sm_call_due(state) || (state->waiting & ~(tray_free ? 0 : state->told)))
        return;
    if (state->waiting) {
        state->tray_stages++;
        state->tray_waits += __builtin_popcountll(state->waiting);
    }
    rh_sm_end_train_turn(state);
}

void rh_sm_continue_make_up(RhSmState *state, int seat)
{
    const int id = state->turn.train;
    const RhSmTrain *train = rh_sm_train(state, id);
    const gboolean open = train && train->car_count < rh_sm_train_class(state->rules, id)->cars &&
                          rh_sm_types_on_offer(state, id) &&
                          state->turn.passes < state->rules->seats;

    state->phase = open ? RH_SM_PHASE_MAKE_UP : RH_SM_PHASE_MADE_UP;
    state->seat = open ? seat : RH_NO_SEAT;
}

void rh_sm_end_seat_turn(RhSmState *state)
{
    const int next = next_in_round(state, state->seat);

    if (state->phase == RH_SM_PHASE_WORK)
        continue_work(state, next);
    else if (next != RH_NO_SEAT)
        rh_sm_begin_turn(state, RH_SM_PHASE_CHOOSE, next);
    else
        rh_sm_continue_calls(state);
}
