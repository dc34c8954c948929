#include "games/station-master/state/audit.h"

#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"

typedef struct {
    int cards[RH_SM_MAX_CARDS];
    int cars[RH_SM_CAR_TYPES];
    gboolean serials[RH_SM_MAX_SERIAL + 1];
    const char *fault;
} Census;

static void require(Census *census, gboolean holds, const char *fault)
{
    if (!holds && !census->fault)
        census->fault = fault;
}

static void count_cards(const RhSmState *state, Census *census, const gint8 *cards, int count)
{
    for (int i = 0; i < count; i++) {
        require(census, rh_sm_is_card(state->rules, cards[i]), "a card is not in the catalogue");
        if (rh_sm_is_card(state->rules, cards[i]))
            census->cards[cards[i]]++;
    }
}

static void count_cars(Census *census, const RhSmCar *cars, int count)
{
    for (int i = 0; i < count; i++) {
        const int serial = rh_sm_car_serial(cars[i]);

        require(census, serial > 0 && rh_sm_car_type(cars[i]) < RH_SM_CAR_TYPES,
                "a car is malformed");
        if (census->fault)
            return;
        require(census, !census->serials[serial], "two cars share a serial number");
        census->serials[serial] = TRUE;
        census->cars[rh_sm_car_type(cars[i])]++;
    }
}

static void audit_square(const RhSmState *state, int seat, int index, Census *census)
{
    const RhSmOffice *office = &state->offices[seat];
    const RhSmSquare *square = &office->squares[index];
    const RhSmFacility *facility = &square->facility;
    const RhSmTrain *train = rh_sm_train(state, square->train);
    gboolean summarised =
        rh_sm_has(office->laid, index) == (square->kind != RH_SM_EMPTY) &&
        rh_sm_has(office->rail, index) == (square->shape && square->kind != RH_SM_TURNOUT) &&
        rh_sm_has(office->facilities, index) == (square->kind >= RH_SM_SHIPPER) &&
        rh_sm_has(office->locked, index) == (facility->step > 0) &&
        rh_sm_has(office->with_cars, index) == (square->car_count > 0) &&
        rh_sm_has(office->with_train, index) == (square->train != RH_SM_NO_TRAIN);

    for (int port = 0; port < RH_SM_PORTS; port++)
        summarised &= rh_sm_has(office->ports[port], index) == rh_sm_has(square->shape, port);
    require(census, summarised, "an Office's summaries disagree with its squares");
    require(census, square->car_count <= rh_sm_square_room(state->rules, square),
            "a square holds too many cars");
    require(census, square->cars_west <= (square->train ? square->car_count : 0),
            "cars stand west of no train");
    require(census,
            !square->train || (train && train->square == index && rh_sm_train_seat(train) == seat),
            "a square holds a train that is elsewhere");
    require(census, facility->loads <= facility->box && facility->used <= facility->crew,
            "a Facility is past its figures");
    require(census,
            facility->step == 0 ||
                (!square->train && rh_sm_facility_car(state->rules, square) != RH_SM_NONE),
            "a locked Facility has a train, or no car");
    count_cars(census, square->cars, MIN(square->car_count, RH_SM_MAX_STANDING));
}

static void audit_office(const RhSmState *state, int seat, Census *census)
{
    const RhSmOffice *office = &state->offices[seat];
    const int box = rh_sm_office_tier(state->rules, office)->box;
    RhSmHand hand = office->hand;
    int revenue = 0;

    for (int square = 0; square < RH_SM_SQUARES; square++)
        audit_square(state, seat, square, census);
    for (int source = 0; source < RH_SM_SOURCES; source++)
        revenue += office->tally.revenue[source];
    require(census, revenue == office->revenue, "Revenue is not the sum of its sources");
    require(census, office->inbound <= box && office->outbound <= box, "an Office's box overflows");
    for (int i = 0; i < office->hand.shown_count; i++)
        require(census, rh_sm_hand_remove(&hand, office->hand.shown[i]),
                "a card that was seen has left its hand");
    count_cards(state, census, office->hand.cards, office->hand.count);
}

static void audit_train(const RhSmState *state, int index, Census *census)
{
    const RhSmTrain *train = &state->trains[index];
    const int seat = rh_sm_seat_at(state->rules, train->position);

    require(census, index == 0 || train[-1].id < train->id, "the trains are out of order");
    require(census, !rh_sm_has(state->waiting, train->id), "a train both runs and waits");
    require(census,
            train->cars_west <= train->car_count && train->car_count <= state->rules->tray_slots,
            "a Crew Tray holds too many cars");
    require(census,
            !rh_sm_is_block(train->position) || rh_sm_train_in(state, train->position) == train,
            "two trains share a block");
    if (seat == RH_NO_SEAT)
        require(census, train->square == RH_SM_NONE, "a train has a square outside an Office");
    else
        require(census,
                rh_sm_is_square(train->square) &&
                    state->offices[seat].squares[train->square].train == train->id &&
                    rh_sm_has(state->offices[seat].rail, train->square),
                "a train is off Operational Rail");
    count_cars(census, train->cars, MIN(train->car_count, RH_SM_MAX_CARS));
}

const char *rh_sm_audit(const RhSmState *state)
{
    const RhSmRules *rules = state->rules;
    const RhSmCards *cards = &state->cards;
    Census census = {0};

    require(&census, state->train_count <= rules->trays, "there are more trains than Crew Trays");
    for (int i = 0; i < state->train_count; i++)
        audit_train(state, i, &census);
    for (int seat = 0; seat < rules->seats; seat++)
        audit_office(state, seat, &census);
    count_cards(state, &census, cards->deck, cards->deck_count);
    count_cards(state, &census, cards->discards, cards->discard_count);
    for (int i = 0; i < rules->face_up_cards; i++)
        count_cards(state, &census, &cards->face_up[i], cards->face_up[i] != RH_SM_NO_CARD);
    for (int card = 0; card < rules->card_count; card++)
        require(&census, census.cards[card] + cards->played[card] == rules->cards[card].copies,
                "a card is lost or doubled");
    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        require(&census,
                census.cars[type] + state->yard[type] + state->classification[type] ==
                    rules->yard_per_seat[type] * rules->seats,
                "a car is lost or doubled");
    return census.fault;
}
