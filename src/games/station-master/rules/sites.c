/* The predicates that `check`, `legal` and `fold` share. */
#include "games/station-master/rules/sites.h"

#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"

static RhSmSquares empty_squares_joined(const RhSmOffice *office, int shape)
{
    RhSmSquares sites = 0;

    for (guint64 ports = shape; ports;)
        sites |= rh_sm_port_meets(office, rh_sm_pop(&ports));
    return sites & ~office->laid;
}

/* The Track cards that hold nothing, and have no port that `shape` lacks. */
static RhSmSquares free_track_within(const RhSmOffice *office, int shape)
{
    RhSmSquares sites = office->rail & ~(office->facilities | office->with_cars |
                                         office->with_train | RH_SM_BIT(RH_SM_OFFICE_SQUARE));

    for (int port = 0; port < RH_SM_PORTS; port++) {
        if (!rh_sm_has(shape, port))
            sites &= ~office->ports[port];
    }
    return sites;
}

RhSmSquares rh_sm_card_sites(const RhSmState *view, int seat, int card, int shape)
{
    const RhSmSquares limits = RH_SM_BIT(RH_SM_WEST_LIMIT) | RH_SM_BIT(RH_SM_EAST_LIMIT);
    const RhSmOffice *office = &view->offices[seat];
    const RhSmCard *plan = &view->rules->cards[card];

    if (plan->kind == RH_SM_CARD_TRACK)
        return empty_squares_joined(office, shape);
    if (plan->kind == RH_SM_CARD_TURNOUT)
        return empty_squares_joined(office, shape) | (free_track_within(office, shape) & ~limits);
    if (rh_sm_card_is_facility(plan))
        return free_track_within(office, RH_SM_STRAIGHT) & ~RH_SM_MAIN_TRACK;
    return rh_sm_card_takes_square(plan) ? office->facilities : 0;
}

int rh_sm_free_stage(const RhSmState *view, int roll)
{
    const int stages = view->rules->stages_per_day;

    for (int i = 0; i < stages; i++) {
        const int index = (roll - 1 + i) % stages;

        if (view->timetable[index] == RH_SM_NO_TRAIN)
            return index + 1;
    }
    return 0;
}

gboolean rh_sm_card_playable(const RhSmState *view, int seat, int card)
{
    const RhSmCard *plan = &view->rules->cards[card];

    switch (plan->kind) {
    case RH_SM_CARD_UPGRADE:
        return view->offices[seat].tier + 1 < view->rules->tier_count;
    case RH_SM_CARD_TRAIN:
        return rh_sm_free_stage(view, 1) != 0 &&
               !memchr(view->timetable, plan->train, sizeof view->timetable);
    case RH_SM_CARD_EXTRA:
        return !rh_sm_has(view->waiting, plan->train) && !rh_sm_train(view, plan->train);
    default:
        return !rh_sm_card_takes_square(plan);
    }
}

gboolean rh_sm_can_take(const RhSmState *view, int place)
{
    if (place == RH_SM_FROM_DECK)
        return view->cards.deck_count + view->cards.discard_count > 0;
    return rh_sm_within(place, 1, view->rules->face_up_cards) &&
           view->cards.face_up[place - 1] != RH_SM_NO_CARD;
}

int rh_sm_droppable(const RhSmState *view, const RhSmTrain *train, RhSmSide side)
{
    const RhSmSquare *square = &view->offices[rh_sm_train_seat(train)].squares[train->square];
    const int room = rh_sm_square_room(view->rules, square) - square->car_count;

    return MIN(room, rh_sm_cars_beside_engine(train, side));
}

int rh_sm_stock_amount(const RhSmState *view, int seat, int square)
{
    const RhSmOffice *office = &view->offices[seat];
    const RhSmSquare *site = &office->squares[square];

    if (square == RH_SM_OFFICE_SQUARE)
        return rh_sm_office_tier(view->rules, office)->box - office->outbound;
    return site->kind == RH_SM_SHIPPER ? site->facility.box - site->facility.loads : 0;
}

int rh_sm_clear_amount(const RhSmState *view, int seat, int square)
{
    const RhSmOffice *office = &view->offices[seat];
    const RhSmSquare *site = &office->squares[square];

    if (square == RH_SM_OFFICE_SQUARE)
        return office->inbound;
    return site->kind == RH_SM_RECEIVER ? site->facility.loads : 0;
}

static RhSmSquares boxes_with(const RhSmState *view, int seat,
                              int (*amount)(const RhSmState *, int, int))
{
    RhSmSquares sites = 0;

    for (RhSmSquares left = view->offices[seat].facilities | RH_SM_BIT(RH_SM_OFFICE_SQUARE);
         left;) {
        const int square = rh_sm_pop(&left);

        if (amount(view, seat, square) > 0)
            sites |= RH_SM_BIT(square);
    }
    return sites;
}

RhSmSquares rh_sm_stock_sites(const RhSmState *view, int seat)
{
    return boxes_with(view, seat, rh_sm_stock_amount);
}

RhSmSquares rh_sm_clear_sites(const RhSmState *view, int seat)
{
    return boxes_with(view, seat, rh_sm_clear_amount);
}

/* The westmost car of a type that can be loaded, or else unloaded. */
static int car_to_work(const RhSmCar *cars, int count, RhSmCarType type, gboolean load)
{
    for (int i = 0; i < count; i++) {
        if (rh_sm_car_type(cars[i]) != type)
            continue;
        if (load ? !rh_sm_car_loaded(cars[i])
                 : rh_sm_car_loaded(cars[i]) && !rh_sm_car_worked(cars[i]))
            return i;
    }
    return RH_SM_NONE;
}

int rh_sm_facility_car(const RhSmRules *rules, const RhSmSquare *square)
{
    return car_to_work(square->cars, square->car_count, rules->cards[square->facility.card].car,
                       square->kind == RH_SM_SHIPPER);
}

RhSmIdle rh_sm_facility_idle(const RhSmRules *rules, const RhSmSquare *square)
{
    const RhSmFacility *facility = &square->facility;

    if (facility->used >= facility->crew)
        return RH_SM_IDLE_CREW_SPENT;
    if (rh_sm_facility_car(rules, square) == RH_SM_NONE)
        return RH_SM_IDLE_NO_CAR;
    if (facility->step > 0)
        return RH_SM_IDLE_NOT;
    if (square->train)
        return RH_SM_IDLE_TRAIN;
    if (facility->loads == (square->kind == RH_SM_SHIPPER ? 0 : facility->box))
        return RH_SM_IDLE_BOX;
    return RH_SM_IDLE_NOT;
}

int rh_sm_porter_coach(const RhSmState *view, int seat, gboolean board)
{
    const int id = view->offices[seat].squares[RH_SM_OFFICE_SQUARE].train;
    const RhSmTrain *train = id ? rh_sm_train(view, id) : NULL;

    return train ? car_to_work(train->cars, train->car_count, RH_SM_COACH, board) : RH_SM_NONE;
}

gboolean rh_sm_porter_can(const RhSmState *view, int seat, gboolean board)
{
    const RhSmOffice *office = &view->offices[seat];
    const gboolean box_allows = board
                                    ? office->outbound > 0
                                    : office->inbound < rh_sm_office_tier(view->rules, office)->box;

    return box_allows && rh_sm_porter_coach(view, seat, board) != RH_SM_NONE;
}

gboolean rh_sm_has_work(const RhSmState *view, int seat)
{
    const RhSmOffice *office = &view->offices[seat];

    for (RhSmSquares left = office->laborers ? office->facilities & office->with_cars : 0; left;) {
        RhSmSquare fresh = office->squares[rh_sm_pop(&left)];

        fresh.facility.used = 0;
        if (rh_sm_facility_idle(view->rules, &fresh) == RH_SM_IDLE_NOT)
            return TRUE;
    }
    return rh_sm_office_tier(view->rules, office)->porters > 0 &&
           (rh_sm_porter_can(view, seat, FALSE) || rh_sm_porter_can(view, seat, TRUE));
}

guint rh_sm_types_on_offer(const RhSmState *view, int train)
{
    guint in_yard = 0;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        in_yard |= view->yard[type] ? 1U << type : 0;
    return in_yard & rh_sm_train_class(view->rules, train)->types;
}
