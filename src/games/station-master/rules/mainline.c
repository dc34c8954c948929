#include "games/station-master/rules/mainline.h"

#include "games/station-master/rules/routes.h"

static gboolean cars_allowed(const RhSmRules *rules, const RhSmTrain *train)
{
    const RhSmClass *class = rh_sm_train_class(rules, train->id);

    for (int i = 0; i < train->car_count; i++) {
        if (!rh_sm_has(class->types, rh_sm_car_type(train->cars[i])))
            return FALSE;
    }
    return train->car_count <= class->cars;
}

static RhSmStop own_stop(const RhSmState *view, const RhSmTrain *train)
{
    if (train->held)
        return RH_SM_STOP_HELD;
    if (rh_sm_cars_beside_engine(train, rh_sm_train_heading(train->id)) > 0)
        return RH_SM_STOP_ENGINE;
    if (!cars_allowed(view->rules, train))
        return RH_SM_STOP_CARS;
    if (train->square != RH_SM_NONE && !rh_sm_route_out(view, train, NULL))
        return RH_SM_STOP_ROUTE;
    return RH_SM_STOP_NONE;
}

static RhSmStop traffic_stop(const RhSmState *view, const RhSmTrain *train, int *other)
{
    const RhSmSide heading = rh_sm_train_heading(train->id);
    const RhSmTrain *near = rh_sm_train_in(view, train->position + rh_sm_step(heading));
    const RhSmTrain *ahead =
        near ? near : rh_sm_train_in(view, train->position + 2 * rh_sm_step(heading));

    if (!ahead)
        return RH_SM_STOP_NONE;
    /* Two trains on one card always run the same way, so the nearer speaks for both. */
    *other = ahead->id;
    if (rh_sm_train_heading(ahead->id) != heading)
        return RH_SM_STOP_OPPOSING;
    return near ? RH_SM_STOP_BLOCK : RH_SM_STOP_CLEARANCE;
}

RhSmStop rh_sm_highball_stop(const RhSmState *view, const RhSmTrain *train, int *other)
{
    int in_the_way = RH_SM_NO_TRAIN;
    RhSmStop stop = own_stop(view, train);

    if (stop == RH_SM_STOP_NONE)
        stop = traffic_stop(view, train, &in_the_way);
    if (other)
        *other = in_the_way;
    return stop;
}

RhSmStop rh_sm_step_stop(const RhSmState *view, const RhSmTrain *train, int *other)
{
    if (!rh_sm_is_block(train->position))
        return rh_sm_highball_stop(view, train, other);

    const int ahead = train->position + rh_sm_step(rh_sm_train_heading(train->id));
    const int seat = rh_sm_seat_at(view->rules, ahead);

    if (other)
        *other = RH_SM_NO_TRAIN;
    return seat != RH_NO_SEAT && view->offices[seat].had_arrival ? RH_SM_STOP_SIGNAL
                                                                 : RH_SM_STOP_NONE;
}

int rh_sm_next_office(const RhSmState *view, const RhSmTrain *train)
{
    const int step = rh_sm_step(rh_sm_train_heading(train->id));
    int position = train->position;

    if (train->square != RH_SM_NONE)
        return rh_sm_train_seat(train);
    do
        position += step;
    while (rh_sm_is_block(position));
    return rh_sm_seat_at(view->rules, position);
}

int rh_sm_due_time(const RhSmRules *rules, int id, int called, int seat)
{
    const int offices = rh_sm_train_heading(id) == RH_SM_EAST ? seat + 1 : rules->seats - seat;

    return called + offices * rh_sm_train_class(rules, id)->allowance;
}

int rh_sm_next_call(const RhSmState *view, int id)
{
    const RhSmRules *rules = view->rules;
    const int first = view->time + (view->time == 0 || view->phase > RH_SM_PHASE_CALL ? 1 : 0);
    const int last = MIN(first + rules->stages_per_day - 1, rh_sm_last_time(rules));

    for (int time = first; time <= last; time++) {
        if (view->timetable[rh_sm_stage_of(rules, time) - 1] == id)
            return time;
    }
    return 0;
}

int rh_sm_haul_of(const RhSmRules *rules, const RhSmCar *cars, int count)
{
    int haul = 0;

    for (int i = 0; i < count; i++) {
        const RhSmCar car = cars[i];

        if (rh_sm_car_worked(car) && rh_sm_car_type(car) != RH_SM_COACH)
            haul += rh_sm_car_loaded(car) ? rules->haul_loaded : rules->haul_empty;
    }
    return haul;
}

int rh_sm_haul(const RhSmRules *rules, const RhSmTrain *train)
{
    return rh_sm_haul_of(rules, train->cars, train->car_count);
}

int rh_sm_arrival_obstacle(const RhSmOffice *office, RhSmSide heading)
{
    for (int square = rh_sm_limit(rh_sm_opposite(heading));; square += rh_sm_step(heading)) {
        if (rh_sm_has(office->with_cars | office->with_train, square))
            return square;
        if (square == RH_SM_OFFICE_SQUARE)
            return RH_SM_NONE;
    }
}
