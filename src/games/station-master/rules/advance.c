/* The events that need no decision. */
#include "games/station-master/rules/advance.h"

#include "games/station-master/rules/mainline.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"

static void call_trains(RhSmState *state, GArray *events)
{
    const int due = rh_sm_call_due(state);
    const gboolean tray_free = state->train_count < state->rules->trays;
    guint64 next = state->waiting & ~(tray_free ? 0 : state->told);

    if (due)
        RH_SM_EMIT(state, events, RH_SM_EV_CALLED, .train = due);
    else
        RH_SM_EMIT(state, events, tray_free ? RH_SM_EV_CREWED : RH_SM_EV_NO_TRAY,
                   .train = rh_sm_pop(&next));
}

static void highball(const RhSmState *state, const RhSmTrain *train, RhSmEvent *event)
{
    const RhSmRules *rules = state->rules;
    RhSmRoute route;

    event->type = RH_SM_EV_DEPARTED;
    if (train->square == RH_SM_NONE || !rh_sm_route_out(state, train, &route))
        return;
    event->type = RH_SM_EV_HIGHBALLED;
    event->seat = rh_sm_train_seat(train);
    event->square = train->square;
    event->route_length = route.length;
    memcpy(event->route, route.squares, sizeof event->route);
    event->late = state->time > rh_sm_due_time(rules, train->id, train->called, event->seat);
    event->bonus = event->late ? 0 : rh_sm_train_class(rules, train->id)->on_time;
    event->revenue = rh_sm_haul(rules, train) + event->bonus;
}

static void leave_near_block(const RhSmState *state, const RhSmTrain *train, RhSmEvent *event)
{
    const RhSmTrain *leader = rh_sm_train_in(state, event->position);

    event->type = leader ? RH_SM_EV_REAR_ENDED : RH_SM_EV_ADVANCED;
    if (leader) {
        event->seat = rh_sm_answers_for(state, train);
        event->other = leader->id;
        event->revenue = -state->rules->collision_cost;
    }
}

static void leave_far_block(const RhSmState *state, const RhSmTrain *train, RhSmEvent *event)
{
    const int seat = rh_sm_seat_at(state->rules, event->position);

    if (seat == RH_NO_SEAT) {
        event->type = RH_SM_EV_EXITED;
        rh_sm_list_cars(event, train->cars, train->car_count);
        return;
    }

    const RhSmOffice *office = &state->offices[seat];
    const int obstacle = rh_sm_arrival_obstacle(office, rh_sm_train_heading(train->id));

    event->seat = seat;
    event->type = obstacle == RH_SM_NONE ? RH_SM_EV_ARRIVED : RH_SM_EV_COLLIDED;
    if (obstacle != RH_SM_NONE) {
        const RhSmSquare *square = &office->squares[obstacle];

        event->square = obstacle;
        event->other = square->train;
        event->revenue = -state->rules->collision_cost;
        rh_sm_list_cars(event, square->cars, square->car_count);
    }
}

static void take_step(RhSmState *state, const RhSmTrain *train, GArray *events)
{
    int other = RH_SM_NO_TRAIN;
    const RhSmStop stop = rh_sm_step_stop(state, train, &other);
    RhSmEvent event = {.train = train->id};

    if (stop == RH_SM_STOP_CLEARANCE && train->cleared_by == RH_NO_SEAT) {
        event.type = RH_SM_EV_ASKED;
        event.seat = state->superintendent;
        event.other = other;
    } else if (stop != RH_SM_STOP_NONE && stop != RH_SM_STOP_CLEARANCE) {
        event.type = RH_SM_EV_WAITED;
        event.reason = stop;
        event.other = other;
    } else {
        event.position = train->position + rh_sm_step(rh_sm_train_heading(train->id));
        if (!rh_sm_is_block(train->position))
            highball(state, train, &event);
        else if (rh_sm_is_block(event.position))
            leave_near_block(state, train, &event);
        else
            leave_far_block(state, train, &event);
    }
    rh_sm_emit(state, &event, events);
}

static void finish_make_up(RhSmState *state, const RhSmTrain *train, GArray *events)
{
    RhSmEvent event = {RH_SM_EV_MADE_UP, .train = train->id};

    rh_sm_list_cars(&event, train->cars, train->car_count);
    rh_sm_emit(state, &event, events);
}

static void turn_clock(RhSmState *state, GArray *events)
{
    const RhSmRules *rules = state->rules;

    if (rh_sm_fedora_due(state))
        RH_SM_EMIT(state, events, RH_SM_EV_FEDORA_PASSED,
                   .seat = (state->superintendent + 1) % rules->seats);
    else
        RH_SM_EMIT(state, events,
                   state->time % rules->stages_per_day ? RH_SM_EV_STAGE_BEGAN : RH_SM_EV_DAY_BEGAN,
                   .time = state->time + 1);
}

gboolean rh_sm_advance_once(RhSmState *state, GArray *events)
{
    const RhSmEnding ending = rh_sm_ending_due(state);

    if (ending != RH_SM_ENDING_NONE) {
        RH_SM_EMIT(state, events, RH_SM_EV_GAME_ENDED, .reason = ending);
        return TRUE;
    }
    if (state->seat != RH_NO_SEAT || state->phase == RH_SM_PHASE_OVER)
        return FALSE;

    const RhSmTrain *train = rh_sm_train(state, state->turn.train);

    if (state->phase == RH_SM_PHASE_CALL)
        call_trains(state, events);
    else if (train && state->phase == RH_SM_PHASE_MADE_UP)
        finish_make_up(state, train, events);
    else if (train)
        take_step(state, train, events);
    else
        turn_clock(state, events);
    return TRUE;
}

void rh_sm_advance(RhSmState *state, GArray *events)
{
    while (rh_sm_advance_once(state, events))
        continue;
}
