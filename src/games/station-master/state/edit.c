#include "games/station-master/state/edit.h"

static void mark(RhSmSquares *set, int square, gboolean member)
{
    *set = member ? *set | RH_SM_BIT(square) : *set & ~RH_SM_BIT(square);
}

static RhSmSquareKind kind_of_shape(int square, int shape)
{
    if (shape == 0)
        return RH_SM_EMPTY;
    if (square == RH_SM_OFFICE_SQUARE)
        return RH_SM_OFFICE_CARD;
    return __builtin_popcount(shape) == 2 ? RH_SM_TRACK : RH_SM_TURNOUT;
}

void rh_sm_lay(RhSmOffice *office, int square, int shape)
{
    const RhSmSquareKind kind = kind_of_shape(square, shape);

    office->squares[square] = (RhSmSquare){.kind = kind, .shape = (guint8)shape};
    for (int port = 0; port < RH_SM_PORTS; port++)
        mark(&office->ports[port], square, rh_sm_has(shape, port));
    mark(&office->laid, square, kind != RH_SM_EMPTY);
    mark(&office->rail, square, kind != RH_SM_EMPTY && kind != RH_SM_TURNOUT);
    mark(&office->facilities, square, FALSE);
    mark(&office->locked, square, FALSE);
}

void rh_sm_build(const RhSmRules *rules, RhSmOffice *office, int square, int card)
{
    const RhSmCard *plan = &rules->cards[card];
    const gboolean ships = plan->kind == RH_SM_CARD_SHIPPER;

    rh_sm_lay(office, square, RH_SM_STRAIGHT);
    mark(&office->facilities, square, TRUE);
    office->squares[square].kind = ships ? RH_SM_SHIPPER : RH_SM_RECEIVER;
    office->squares[square].facility = (RhSmFacility){
        .card = card,
        .crew = plan->crew,
        .box = plan->box,
        .pay = plan->pay,
        .loads = ships ? plan->box : 0,
    };
}

void rh_sm_set_step(RhSmOffice *office, int square, int step)
{
    office->squares[square].facility.step = step;
    mark(&office->locked, square, step > 0);
}

static gboolean has_serial(const RhSmCar *cars, int count, int serial)
{
    for (int i = 0; i < count; i++) {
        if (rh_sm_car_serial(cars[i]) == serial)
            return TRUE;
    }
    return FALSE;
}

static gboolean serial_in_use(const RhSmState *state, int serial)
{
    for (int i = 0; i < state->train_count; i++) {
        if (has_serial(state->trains[i].cars, state->trains[i].car_count, serial))
            return TRUE;
    }
    for (int seat = 0; seat < state->rules->seats; seat++) {
        const RhSmOffice *office = &state->offices[seat];

        for (RhSmSquares left = office->with_cars; left;) {
            const RhSmSquare *square = &office->squares[rh_sm_pop(&left)];

            if (has_serial(square->cars, square->car_count, serial))
                return TRUE;
        }
    }
    return FALSE;
}

G_STATIC_ASSERT(RH_SM_MAX_SERIAL > RH_SM_MAX_YARD * RH_SM_CAR_TYPES * RH_SM_MAX_SEATS);

int rh_sm_next_serial(const RhSmState *state)
{
    int serial = state->cars_placed % RH_SM_MAX_SERIAL + 1;

    /* Only a very long game comes round to numbers that it has used. */
    while (state->cars_placed >= RH_SM_MAX_SERIAL && serial_in_use(state, serial))
        serial = serial % RH_SM_MAX_SERIAL + 1;
    return serial;
}

RhSmCar rh_sm_yard_take(RhSmState *state, RhSmCarType type, gboolean loaded)
{
    const RhSmCar car = rh_sm_car(type, loaded, rh_sm_next_serial(state));

    state->yard[type]--;
    state->cars_placed++;
    return car;
}

static void insert_car(RhSmCar *cars, guint8 *count, int index, RhSmCar car)
{
    for (int i = (*count)++; i > index; i--)
        cars[i] = cars[i - 1];
    cars[index] = car;
}

void rh_sm_stand_car(RhSmOffice *office, int square, RhSmSide side, RhSmCar car)
{
    RhSmSquare *place = &office->squares[square];

    insert_car(place->cars, &place->car_count, place->cars_west, car);
    if (place->train && side == RH_SM_WEST)
        place->cars_west++;
    mark(&office->with_cars, square, TRUE);
}

void rh_sm_couple(RhSmTrain *train, RhSmSide side, RhSmCar car)
{
    insert_car(train->cars, &train->car_count, side == RH_SM_WEST ? 0 : train->car_count, car);
    if (side == RH_SM_WEST)
        train->cars_west++;
}

RhSmTrain *rh_sm_add_train(RhSmState *state, int id, int called)
{
    int index = state->train_count++;

    for (; index > 0 && state->trains[index - 1].id > id; index--)
        state->trains[index] = state->trains[index - 1];
    state->trains[index] = (RhSmTrain){
        .id = id,
        .called = called,
        .position = rh_sm_point_position(state->rules, rh_sm_opposite(rh_sm_train_heading(id))),
        .square = RH_SM_NONE,
        .cleared_by = RH_NO_SEAT,
    };
    return &state->trains[index];
}

static void set_occupant(RhSmState *state, const RhSmTrain *train, int id)
{
    if (train->square == RH_SM_NONE)
        return;

    RhSmOffice *office = &state->offices[rh_sm_train_seat(train)];

    office->squares[train->square].train = id;
    office->squares[train->square].cars_west = 0;
    mark(&office->with_train, train->square, id != RH_SM_NO_TRAIN);
}

void rh_sm_put_train(RhSmState *state, RhSmTrain *train, int position, int square)
{
    set_occupant(state, train, RH_SM_NO_TRAIN);
    train->position = position;
    train->square = square;
    set_occupant(state, train, train->id);
}

void rh_sm_remove_train(RhSmState *state, int id)
{
    const RhSmTrain *train = rh_sm_train(state, id);

    g_return_if_fail(train);
    set_occupant(state, train, RH_SM_NO_TRAIN);
    for (int i = 0; i < train->car_count; i++)
        state->classification[rh_sm_car_type(train->cars[i])]++;
    state->train_count--;
    for (int i = (int)(train - state->trains); i < state->train_count; i++)
        state->trains[i] = state->trains[i + 1];
    state->trains[state->train_count] = (RhSmTrain){0};
}

void rh_sm_call_train(RhSmState *state, int id)
{
    state->waiting |= RH_SM_BIT(id);
    state->called[id] = state->time;
}

/* As bytes, RH_UNKNOWN sorts last. */
static void insert_card(gint8 *cards, guint8 *count, int card)
{
    int index = (*count)++;

    for (; index > 0 && (guint8)cards[index - 1] > (guint8)card; index--)
        cards[index] = cards[index - 1];
    cards[index] = card;
}

static gboolean remove_card(gint8 *cards, guint8 *count, int card)
{
    int index = 0;

    while (index < *count && cards[index] != card)
        index++;
    if (index == *count)
        return FALSE;
    for ((*count)--; index < *count; index++)
        cards[index] = cards[index + 1];
    cards[index] = 0;
    return TRUE;
}

void rh_sm_hand_add(RhSmHand *hand, int card, gboolean shown)
{
    insert_card(hand->cards, &hand->count, card);
    if (shown)
        insert_card(hand->shown, &hand->shown_count, card);
}

gboolean rh_sm_hand_remove(RhSmHand *hand, int card)
{
    /* The others cannot tell copies apart, so they must suppose that it was the one they saw. */
    remove_card(hand->shown, &hand->shown_count, card);
    return remove_card(hand->cards, &hand->count, card);
}

gboolean rh_sm_deck_remove(RhSmCards *cards, int card)
{
    return remove_card(cards->deck, &cards->deck_count, card);
}

void rh_sm_begin_turn(RhSmState *state, RhSmPhase phase, int seat)
{
    const RhSmOffice *office = &state->offices[seat];

    state->phase = phase;
    state->seat = seat;
    state->turn = (RhSmTurn){0};
    if (phase == RH_SM_PHASE_SWITCH) {
        state->turn.moves = office->moves;
    } else if (phase == RH_SM_PHASE_DRAW) {
        state->turn.takes = state->rules->takes;
        state->turn.plays = state->rules->plays;
    } else if (phase == RH_SM_PHASE_AGENT) {
        state->turn.operations = office->operations;
    } else if (phase == RH_SM_PHASE_WORK) {
        state->turn.laborers = office->laborers;
        state->turn.porters = rh_sm_office_tier(state->rules, office)->porters;
    }
}
