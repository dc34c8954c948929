#include "games/station-master/bots/routine.h"

#include "games/station-master/bots/survey.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/state/edit.h"

/* Counts the cars like `order` on the trains that have yet to reach a seat. */
static int cars_coming(const RhSmState *view, int seat, RhSmCar order)
{
    int count = 0;

    for (int t = 0; t < view->train_count; t++) {
        const RhSmTrain *train = &view->trains[t];
        int here = 0;

        for (int i = 0; i < train->car_count; i++)
            here += (train->cars[i] & RH_SM_CAR_ORDER) == order;
        if (here && rh_sm_stages_away(view->rules, train->id, train->position, seat) != RH_SM_NONE)
            count += here;
    }
    return count;
}

static RhAction place(RhSmCar car)
{
    return RH_SM_ACTION(RH_SM_DO_PLACE, rh_sm_car_type(car), rh_sm_car_loaded(car));
}

/* The car for the door that has most use for one, or else a coach that will earn a fare. */
static RhAction routine_car(const RhSmState *view)
{
    const guint types = rh_sm_types_on_offer(view, view->turn.train);
    const RhSmSide rear = rh_sm_rear(view->turn.train);
    RhAction best = RH_SM_ACTION(RH_SM_DO_PASS);
    int best_score = 0;
    RhSmSurvey survey;

    rh_sm_survey(view, view->seat, &survey);
    for (int i = 0; i < survey.door_count; i++) {
        const RhSmDoor *door = &survey.doors[i];

        if (!rh_sm_has(types, (int)rh_sm_car_type(door->wants)))
            continue;

        const int promised = door->waiting + cars_coming(view, view->seat, door->wants);
        const int offset = rh_sm_column(door->square) - rh_sm_column(RH_SM_OFFICE_SQUARE);
        const int score = 1 + door->gain + (offset * rh_sm_step(rear) >= 0 ? 4 : 0) - promised;

        if (promised < MIN(MAX(door->ready, 1), view->rules->room_facility) && score > best_score) {
            best = place(door->wants);
            best_score = score;
        }
    }
    if (best_score == 0 && rh_sm_has(types, RH_SM_COACH) &&
        rh_sm_train(view, view->turn.train)->car_count <
            rh_sm_office_tier(view->rules, survey.office)->box)
        return place(rh_sm_car(RH_SM_COACH, TRUE, 0));
    return best;
}

int rh_sm_routine_facility(const RhSmState *view, RhSmSquares squares)
{
    const RhSmOffice *office = &view->offices[view->seat];
    int best = RH_SM_NONE;
    int best_score = -1;

    for (RhSmSquares left = squares & office->facilities & office->with_cars; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *at = &office->squares[square];
        /* Finish what is begun, and keep the slow ones going. */
        const int score =
            4 * at->facility.step + at->facility.pay + (at->facility.crew == 1 ? 6 : 0);

        if (score > best_score && rh_sm_facility_idle(view->rules, at) == RH_SM_IDLE_NOT) {
            best = square;
            best_score = score;
        }
    }
    return best;
}

static RhAction routine_work(const RhSmState *view)
{
    /* Detraining first frees coaches to board. */
    if (view->turn.porters && view->offices[view->seat].squares[RH_SM_OFFICE_SQUARE].train) {
        if (rh_sm_porter_can(view, view->seat, FALSE))
            return RH_SM_ACTION(RH_SM_DO_DETRAIN);
        if (rh_sm_porter_can(view, view->seat, TRUE))
            return RH_SM_ACTION(RH_SM_DO_BOARD);
    }

    const int square =
        view->turn.laborers ? rh_sm_routine_facility(view, RH_SM_ALL_SQUARES) : RH_SM_NONE;

    return square == RH_SM_NONE ? RH_SM_ACTION(RH_SM_DO_END) : RH_SM_ACTION(RH_SM_DO_WORK, square);
}

gboolean rh_sm_clearance_is_safe(const RhSmState *view)
{
    RhSmRisk risk;

    rh_sm_clearance_risk(view, &risk);
    return !risk.collides;
}

static RhAction rule_of_thumb(const RhSmState *view)
{
    switch (view->phase) {
    case RH_SM_PHASE_CHOOSE:
        return RH_SM_ACTION(RH_SM_DO_AGENT);
    case RH_SM_PHASE_MAKE_UP:
        return routine_car(view);
    case RH_SM_PHASE_CLEARANCE:
        return RH_SM_ACTION(rh_sm_clearance_is_safe(view) ? RH_SM_DO_GRANT : RH_SM_DO_DENY);
    case RH_SM_PHASE_WORK:
        return routine_work(view);
    default:
        return RH_SM_ACTION(RH_SM_DO_END);
    }
}

RhAction rh_sm_routine_action(const RhSmState *view)
{
    const RhAction action = rule_of_thumb(view);

    if ((!view->rules->scenario && view->phase != RH_SM_PHASE_DRAW) ||
        rh_sm_check(view, &action, NULL))
        return action;

    /* A lesson forbids it, or the hand is too full to end the turn. */
    g_auto(RhActions) legal = {0};

    rh_sm_legal(view, &legal);
    return legal.len ? legal.items[legal.len - 1] : action;
}

void rh_sm_routine_step(RhSmState *state, GArray *events)
{
    RhSmHand *hand = &state->offices[state->seat].hand;

    while (hand->count > state->rules->hand_limit && rh_sm_hand_remove(hand, RH_SM_NONE))
        continue;

    const RhAction action = rh_sm_routine_action(state);

    rh_sm_apply(state, &action, events);
    rh_sm_advance(state, events);
}

void rh_sm_finish_stage(RhSmState *state, int time)
{
    while (state->time == time && state->seat != RH_NO_SEAT)
        rh_sm_routine_step(state, NULL);
}
