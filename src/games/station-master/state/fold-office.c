/* Folds the events inside an Office Area: switching, the Freight Agent and Work. */
#include "games/station-master/rules/routes.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"
#include "games/station-master/state/fold.h"

/* Takes every car off a square but `keep` of them at one end. */
static void leave_standing(RhSmOffice *office, int square, RhSmSide end, int keep)
{
    RhSmSquare *place = &office->squares[square];
    const int first = end == RH_SM_WEST ? 0 : place->car_count - keep;

    for (int i = 0; i < RH_SM_MAX_STANDING; i++)
        place->cars[i] = i < keep ? place->cars[first + i] : 0;
    place->car_count = keep;
    if (keep == 0)
        office->with_cars &= ~RH_SM_BIT(square);
}

static gboolean fold_moved(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    RhSmOffice *office = &state->offices[event->seat];
    RhSmRoute route = {.length = event->route_length};

    memcpy(route.squares, event->route, sizeof route.squares);
    if (state->turn.moves == 0 || !rh_sm_within(route.length, 1, RH_SM_MAX_ROUTE) ||
        !rh_sm_route_trace(state, train, &route) ||
        !rh_sm_lists_cars(event, route.cars, route.car_count))
        return FALSE;

    const RhSmSide behind = rh_sm_opposite(route.heading);

    leave_standing(office, train->square, behind,
                   rh_sm_cars_beside_train(&office->squares[train->square], behind));
    for (int i = 0; i < route.length; i++) {
        if (rh_sm_has(office->with_cars, route.squares[i]))
            leave_standing(office, route.squares[i], behind, 0);
    }
    for (int i = 0; i < route.car_count; i++)
        rh_sm_couple(train, route.heading, route.cars[i]);
    rh_sm_put_train(state, train, train->position, route.squares[route.length - 1]);
    state->turn.moves--;
    office->tally.moves++;
    return TRUE;
}

static RhSmCar uncouple(RhSmTrain *train, RhSmSide side)
{
    const RhSmCar car = *rh_sm_outermost(train, side, 1);

    train->car_count--;
    if (side == RH_SM_WEST) {
        memmove(train->cars, train->cars + 1, train->car_count * sizeof car);
        train->cars_west--;
    }
    train->cars[train->car_count] = 0;
    return car;
}

static gboolean fold_dropped(RhSmState *state, const RhSmEvent *event, RhSmTrain *train)
{
    const int count = event->car_count;

    if (!rh_sm_within(event->side, RH_SM_WEST, RH_SM_EAST) ||
        !rh_sm_within(count, 1, rh_sm_droppable(state, train, event->side)) ||
        !rh_sm_lists_cars(event, rh_sm_outermost(train, event->side, count), count))
        return FALSE;
    for (int i = 0; i < count; i++)
        rh_sm_stand_car(&state->offices[event->seat], train->square, event->side,
                        uncouple(train, event->side));
    return TRUE;
}

gboolean rh_sm_fold_switch(RhSmState *state, const RhSmEvent *event)
{
    RhSmTrain *train = rh_sm_train_to_edit(state, event->train);

    if (!train || rh_sm_train_seat(train) != event->seat)
        return FALSE;
    if (event->type == RH_SM_EV_HELD)
        return train->held++ == 0;
    if (event->square != train->square)
        return FALSE;
    return event->type == RH_SM_EV_MOVED ? fold_moved(state, event, train)
                                         : fold_dropped(state, event, train);
}

static gboolean fold_agent(RhSmState *state, const RhSmEvent *event)
{
    RhSmOffice *office = &state->offices[event->seat];
    const gboolean stock = event->type == RH_SM_EV_STOCKED;
    const int amount = stock ? rh_sm_stock_amount(state, event->seat, event->square)
                             : rh_sm_clear_amount(state, event->seat, event->square);

    if (state->turn.operations == 0 || amount <= 0 || event->count != amount)
        return FALSE;
    state->turn.operations--;
    if (event->square != RH_SM_OFFICE_SQUARE)
        office->squares[event->square].facility.loads += stock ? amount : -amount;
    else if (stock)
        office->outbound += amount;
    else
        office->inbound = 0;
    return TRUE;
}

static gboolean finish_car(RhSmOffice *office, const RhSmEvent *event, RhSmCar *car,
                           RhSmSource source)
{
    if (event->car != rh_sm_car_after_work(*car) ||
        !rh_sm_within(event->revenue, 0, RH_SM_MAX_FIGURE))
        return FALSE;
    *car = event->car;
    rh_sm_earn(office, source, event->revenue);
    return TRUE;
}

static gboolean fold_laborer(RhSmState *state, const RhSmEvent *event)
{
    RhSmOffice *office = &state->offices[event->seat];
    RhSmSquare *square = &office->squares[event->square];

    if (state->turn.laborers == 0 || !rh_sm_has(office->facilities, event->square) ||
        rh_sm_facility_idle(state->rules, square) != RH_SM_IDLE_NOT)
        return FALSE;

    RhSmCar *car = &square->cars[rh_sm_facility_car(state->rules, square)];
    const int step = square->facility.step + 1;

    state->turn.laborers--;
    square->facility.used++;
    rh_sm_set_step(office, event->square, step % RH_SM_WORK_STEPS);
    if (step == 1 && square->kind == RH_SM_SHIPPER)
        square->facility.loads--;
    if (step < RH_SM_WORK_STEPS)
        return event->type == RH_SM_EV_WORKED && event->count == step && event->car == *car;
    if (square->kind == RH_SM_RECEIVER)
        square->facility.loads++;
    office->tally.cars_worked++;
    return event->type == RH_SM_EV_FINISHED && finish_car(office, event, car, RH_SM_SOURCE_PAY);
}

static gboolean fold_porter(RhSmState *state, const RhSmEvent *event)
{
    RhSmOffice *office = &state->offices[event->seat];
    RhSmTrain *train = rh_sm_train_to_edit(state, event->train);
    const gboolean board = event->type == RH_SM_EV_BOARDED;

    if (state->turn.porters == 0 || event->square != RH_SM_OFFICE_SQUARE || !train ||
        office->squares[RH_SM_OFFICE_SQUARE].train != event->train ||
        !rh_sm_porter_can(state, event->seat, board))
        return FALSE;
    state->turn.porters--;
    if (board)
        office->outbound--;
    else
        office->inbound++;
    return finish_car(office, event, &train->cars[rh_sm_porter_coach(state, event->seat, board)],
                      RH_SM_SOURCE_FARES);
}

gboolean rh_sm_fold_work(RhSmState *state, const RhSmEvent *event)
{
    if (!rh_sm_is_square(event->square))
        return FALSE;
    if (event->type == RH_SM_EV_STOCKED || event->type == RH_SM_EV_CLEARED)
        return fold_agent(state, event);
    if (event->type == RH_SM_EV_WORKED || event->type == RH_SM_EV_FINISHED)
        return fold_laborer(state, event);
    return fold_porter(state, event);
}
