/* Folds the events of Make-up and of the Mainline. */
#include "games/station-master/rules/mainline.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"
#include "games/station-master/state/fold.h"

static gboolean fold_call(RhSmState *state, const RhSmEvent *event)
{
    const int id = event->train;
    const gboolean tray_free = state->train_count < state->rules->trays;

    if (!rh_sm_is_train(state->rules, id))
        return FALSE;
    if (event->type == RH_SM_EV_CALLED) {
        if (id != rh_sm_call_due(state))
            return FALSE;
        rh_sm_call_train(state, id);
        return TRUE;
    }
    if (event->type == RH_SM_EV_NO_TRAY) {
        if (tray_free || !rh_sm_has(state->waiting & ~state->told, id))
            return FALSE;
        state->told |= RH_SM_BIT(id);
        rh_sm_continue_calls(state);
        return TRUE;
    }
    if (!tray_free || !rh_sm_has(state->waiting, id))
        return FALSE;
    rh_sm_add_train(state, id, state->called[id]);
    state->waiting &= ~RH_SM_BIT(id);
    state->told &= ~RH_SM_BIT(id);
    state->called[id] = 0;
    state->turn.train = id;
    rh_sm_continue_make_up(state, state->superintendent);
    return TRUE;
}

static gboolean place_car(RhSmState *state, RhSmTrain *train, RhSmCar car)
{
    const RhSmCarType type = rh_sm_car_type(car);

    if (!rh_sm_has(rh_sm_types_on_offer(state, train->id), type) ||
        car != rh_sm_yard_take(state, type, rh_sm_car_loaded(car)))
        return FALSE;
    rh_sm_couple(train, rh_sm_opposite(rh_sm_train_heading(train->id)), car);
    return TRUE;
}

gboolean rh_sm_fold_make_up(RhSmState *state, const RhSmEvent *event)
{
    if (state->phase == RH_SM_PHASE_CALL)
        return fold_call(state, event);

    RhSmTrain *train = rh_sm_train_to_edit(state, event->train);

    if (!train || event->train != state->turn.train)
        return FALSE;
    if (event->type == RH_SM_EV_MADE_UP) {
        rh_sm_continue_calls(state);
        return rh_sm_lists_cars(event, train->cars, train->car_count);
    }
    if (event->type == RH_SM_EV_PLACED && !place_car(state, train, event->car))
        return FALSE;
    state->turn.passes = event->type == RH_SM_EV_PASSED ? state->turn.passes + 1 : 0;
    rh_sm_continue_make_up(state, (state->seat + 1) % state->rules->seats);
    return TRUE;
}

static int position_ahead(const RhSmTrain *train)
{
    return train->position + rh_sm_step(rh_sm_train_heading(train->id));
}

static void step_into_block(RhSmState *state, RhSmTrain *train)
{
    rh_sm_put_train(state, train, position_ahead(train), RH_SM_NONE);
    if (--state->turn.steps == 0)
        rh_sm_end_train_turn(state);
}

static gboolean is_route_out(const RhSmState *state, const RhSmEvent *event, const RhSmTrain *train)
{
    const RhSmOffice *office = &state->offices[event->seat];
    const RhSmSide heading = rh_sm_train_heading(train->id);
    int at = train->square;

    if (event->square != at || event->route_length > RH_SM_MAX_ROUTE)
        return FALSE;
    for (int i = 0; i < event->route_length; i++) {
        const RhSmSquares next = rh_sm_next_squares(office, RH_SM_BIT(at), heading) &
                                 ~(office->with_cars | office->with_train | office->locked);

        at = event->route[i];
        if (!rh_sm_is_square(at) || !rh_sm_has(next, at))
            return FALSE;
    }
    return at == rh_sm_limit(heading);
}

static gboolean leave_office(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    const int haul = event->revenue - event->bonus;

    if (event->seat != rh_sm_train_seat(train) || !is_route_out(state, event, train) ||
        !rh_sm_within(haul, 0, RH_SM_MAX_FIGURE * train->car_count) ||
        !rh_sm_within(event->late, FALSE, TRUE) ||
        !rh_sm_within(event->bonus, 0, event->late ? 0 : RH_SM_MAX_FIGURE))
        return FALSE;

    RhSmOffice *office = &state->offices[event->seat];

    rh_sm_earn(office, RH_SM_SOURCE_HAUL, haul);
    rh_sm_earn(office, RH_SM_SOURCE_ON_TIME, event->bonus);
    office->tally.late += event->late;
    office->tally.on_time += !event->late;
    for (int i = 0; i < train->car_count; i++)
        train->cars[i] &= ~RH_SM_CAR_WORKED;
    return TRUE;
}

static gboolean fold_highball(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    const gboolean cleared = train->cleared_by != RH_NO_SEAT;
    const gboolean in_office = train->square != RH_SM_NONE;

    if (rh_sm_highball_stop(state, train, NULL) !=
            (cleared ? RH_SM_STOP_CLEARANCE : RH_SM_STOP_NONE) ||
        in_office != (event->type == RH_SM_EV_HIGHBALLED) ||
        (in_office && !leave_office(state, event, train)))
        return FALSE;
    step_into_block(state, train);
    return TRUE;
}

static gboolean charge(RhSmState *state, const RhSmEvent *event, RhSmHit hit)
{
    if (!rh_sm_within(event->revenue, -RH_SM_MAX_FIGURE, 0))
        return FALSE;
    rh_sm_earn(&state->offices[event->seat], RH_SM_SOURCE_COLLISIONS, event->revenue);
    state->offices[event->seat].tally.collisions[hit]++;
    state->collisions++;
    if (event->other)
        rh_sm_remove_train(state, event->other);
    rh_sm_remove_train(state, event->train);
    rh_sm_end_train_turn(state);
    return TRUE;
}

static gboolean fold_in_near_block(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    const RhSmTrain *leader = rh_sm_train_in(state, event->position);

    if (leader)
        return event->type == RH_SM_EV_REAR_ENDED && event->other == leader->id &&
               event->seat == rh_sm_answers_for(state, train) &&
               charge(state, event, RH_SM_HIT_REAR);
    train->cleared_by = RH_NO_SEAT;
    step_into_block(state, train);
    return event->type == RH_SM_EV_ADVANCED;
}

static gboolean fold_collided(RhSmState *state, const RhSmEvent *event)
{
    RhSmOffice *office = &state->offices[event->seat];
    RhSmSquare *square = &office->squares[event->square];

    if (event->other != square->train || !rh_sm_lists_cars(event, square->cars, square->car_count))
        return FALSE;
    while (square->car_count > 0) {
        state->classification[rh_sm_car_type(square->cars[--square->car_count])]++;
        square->cars[square->car_count] = 0;
    }
    office->with_cars &= ~RH_SM_BIT(event->square);
    return charge(state, event, square->train ? RH_SM_HIT_TRAIN : RH_SM_HIT_CARS);
}

static gboolean fold_in_far_block(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    const int seat = rh_sm_seat_at(state->rules, event->position);

    if (seat == RH_NO_SEAT) {
        if (event->type != RH_SM_EV_EXITED ||
            !rh_sm_lists_cars(event, train->cars, train->car_count))
            return FALSE;
        rh_sm_remove_train(state, train->id);
        rh_sm_end_train_turn(state);
        return TRUE;
    }

    RhSmOffice *office = &state->offices[seat];
    const int obstacle = rh_sm_arrival_obstacle(office, rh_sm_train_heading(train->id));

    if (event->seat != seat || office->had_arrival)
        return FALSE;
    office->had_arrival = TRUE;
    if (obstacle != RH_SM_NONE)
        return event->type == RH_SM_EV_COLLIDED && event->square == obstacle &&
               fold_collided(state, event);
    rh_sm_put_train(state, train, event->position, RH_SM_OFFICE_SQUARE);
    rh_sm_end_train_turn(state);
    return event->type == RH_SM_EV_ARRIVED;
}

static gboolean fold_waited(RhSmState *state, const RhSmEvent *event, const RhSmTrain *train)
{
    int other = RH_SM_NO_TRAIN;
    const RhSmStop stop = rh_sm_step_stop(state, train, &other);

    rh_sm_end_train_turn(state);
    return stop != RH_SM_STOP_NONE && stop != RH_SM_STOP_CLEARANCE && event->reason == (int)stop &&
           event->other == other;
}

static gboolean fold_clearance(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    int other = RH_SM_NO_TRAIN;

    if (rh_sm_step_stop(state, train, &other) != RH_SM_STOP_CLEARANCE || event->other != other ||
        event->seat != state->superintendent || train->cleared_by != RH_NO_SEAT)
        return FALSE;
    if (event->type == RH_SM_EV_ASKED) {
        state->phase = RH_SM_PHASE_CLEARANCE;
        state->seat = event->seat;
    } else if (event->type == RH_SM_EV_GRANTED) {
        state->phase = RH_SM_PHASE_MAINLINE;
        state->seat = RH_NO_SEAT;
        state->turn.steps = 1;
        train->cleared_by = event->seat;
    } else {
        rh_sm_end_train_turn(state);
    }
    return TRUE;
}

gboolean rh_sm_fold_mainline(RhSmState *state, const RhSmEvent *event)
{
    RhSmTrain *train = rh_sm_train_to_edit(state, event->train);

    if (!train || event->train != state->turn.train)
        return FALSE;
    if (event->type == RH_SM_EV_WAITED)
        return fold_waited(state, event, train);
    if (rh_sm_within(event->type, RH_SM_EV_ASKED, RH_SM_EV_DENIED))
        return fold_clearance(state, event, train);
    if (event->position != position_ahead(train))
        return FALSE;
    if (!rh_sm_is_block(train->position))
        return (event->type == RH_SM_EV_DEPARTED || event->type == RH_SM_EV_HIGHBALLED) &&
               fold_highball(state, event, train);
    return rh_sm_is_block(event->position) ? fold_in_near_block(state, event, train)
                                           : fold_in_far_block(state, event, train);
}
