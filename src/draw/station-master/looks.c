#include "draw/station-master/looks.h"

/* How well a Facility of the car's type accounts for its load, from 1. */
static int likelihood(const RhSmSquare *site, RhSmCar car)
{
    if ((site->kind == RH_SM_SHIPPER) != rh_sm_car_worked(car))
        return 1;
    for (int i = 0; i < site->car_count; i++) {
        if (site->cars[i] == car)
            return 3;
    }
    return 2;
}

RhSmCarLook rh_sm_car_look(const RhSmState *view, int seat, RhSmCar car)
{
    const RhSmOffice *office = &view->offices[seat];
    RhSmCarLook look = {car & RH_SM_CAR_LOOK, (RhSmCargo)rh_sm_car_type(car)};
    int best = 0;

    for (RhSmSquares left = rh_sm_car_loaded(car) ? office->facilities : 0; left;) {
        const RhSmSquare *site = &office->squares[rh_sm_pop(&left)];
        const RhSmCard *card = &view->rules->cards[site->facility.card];

        if (card->car == rh_sm_car_type(car) && likelihood(site, car) > best) {
            best = likelihood(site, car);
            look.cargo = rh_sm_cargo_of(card);
        }
    }
    return look;
}

RhSmTrainLook rh_sm_train_look(const RhSmState *view, const RhSmTrain *train)
{
    const int seat = CLAMP((train->position + 1) / 3 - 1, 0, view->rules->seats - 1);
    RhSmTrainLook look = {train->id, rh_sm_livery(view->rules, train->id), train->car_count,
                          train->cars_west};

    for (int i = 0; i < train->car_count; i++)
        look.cars[i] = rh_sm_car_look(view, seat, train->cars[i]);
    return look;
}
