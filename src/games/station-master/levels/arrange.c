/* Makes clauses so. It checks only what it must to write safely; the audit finds the rest. */
#include "engine/error.h"
#include "engine/language.h"
#include "games/station-master/levels/clauses.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/state/audit.h"
#include "games/station-master/state/blank.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/wording/names.h"

static gboolean take_car(RhSmState *state, RhSmCar look, RhSmCar *car)
{
    if (state->yard[rh_sm_car_type(look)] == 0)
        return FALSE;
    *car = rh_sm_yard_take(state, rh_sm_car_type(look), FALSE) | look;
    return TRUE;
}

static gboolean place_train(RhSmState *state, int seat, const RhSmClause *clause)
{
    if (rh_sm_train(state, clause->train) || state->train_count == state->rules->trays)
        return FALSE;

    RhSmTrain *train = rh_sm_add_train(state, clause->train, MAX(state->time, 1));

    for (int i = 0; i < clause->car_count; i++, train->car_count++) {
        if (!take_car(state, clause->cars[i], &train->cars[i]))
            return FALSE;
    }
    train->cars_west = MAX(clause->cars_west, 0);
    if (clause->squares) {
        rh_sm_put_train(state, train, rh_sm_office_position(seat), rh_sm_clause_square(clause));
        return TRUE;
    }
    rh_sm_put_train(state, train, clause->number, RH_SM_NONE);
    /* At the last Division Point its run would be over. */
    return clause->number != rh_sm_point_position(state->rules, rh_sm_train_heading(train->id));
}

static gboolean stand_cars(RhSmState *state, RhSmOffice *office, int square,
                           const RhSmClause *clause)
{
    for (int i = clause->car_count - 1; i >= 0; i--) {
        RhSmCar car;

        if (office->squares[square].car_count == RH_SM_MAX_STANDING ||
            !take_car(state, clause->cars[i], &car))
            return FALSE;
        rh_sm_stand_car(office, square, RH_SM_EAST, car);
    }
    return TRUE;
}

static gboolean arrange_square(RhSmState *state, RhSmOffice *office, int square,
                               const RhSmClause *clause)
{
    const gboolean main_track = rh_sm_has(RH_SM_MAIN_TRACK, square);

    switch (clause->kind) {
    case RH_SM_IS_CARS:
        return stand_cars(state, office, square, clause);
    case RH_SM_IS_BUILT:
        rh_sm_build(state->rules, office, square, clause->card);
        return !main_track && rh_sm_card_is_facility(&state->rules->cards[clause->card]);
    case RH_SM_IS_LOADS:
        if (square == RH_SM_OFFICE_SQUARE) {
            office->outbound = clause->number;
            return TRUE;
        }
        office->squares[square].facility.loads = clause->number;
        return rh_sm_has(office->facilities, square);
    case RH_SM_IS_STEP:
        rh_sm_set_step(office, square, clause->number);
        return rh_sm_has(office->facilities, square) && clause->number < RH_SM_WORK_STEPS &&
               (office->squares[square].kind == RH_SM_SHIPPER ||
                office->squares[square].facility.loads < office->squares[square].facility.box);
    default:
        rh_sm_lay(office, square, clause->number);
        return !main_track || (clause->number & RH_SM_STRAIGHT) == RH_SM_STRAIGHT;
    }
}

static gboolean deal_card(RhSmState *state, int seat, const RhSmClause *clause)
{
    RhSmHand *hand = &state->offices[seat].hand;
    gint8 *place = memchr(state->cards.face_up, RH_SM_NO_CARD, state->rules->face_up_cards);

    if (!rh_sm_deck_remove(&state->cards, clause->card))
        return FALSE;
    state->cards.shuffled[clause->card]--;
    if (clause->kind == RH_SM_IS_FACE_UP) {
        if (place)
            *place = clause->card;
        return place != NULL;
    }
    if (hand->count >= state->rules->hand_limit)
        return FALSE;
    rh_sm_hand_add(hand, clause->card, TRUE);
    return TRUE;
}

static gboolean begin_phase(RhSmState *state, int seat, RhSmPhase phase)
{
    state->time = MAX(state->time, 1);
    if (phase == RH_SM_PHASE_CALL)
        rh_sm_continue_calls(state);
    else if (rh_sm_within(phase, RH_SM_PHASE_CHOOSE, RH_SM_PHASE_AGENT) ||
             phase == RH_SM_PHASE_WORK)
        rh_sm_begin_turn(state, phase, seat);
    else
        return FALSE;
    return TRUE;
}

static gboolean arrange(RhSmState *state, int seat, const RhSmClause *clause)
{
    switch (clause->kind) {
    case RH_SM_IS_TIME:
        state->time = clause->number;
        return clause->number < rh_sm_last_time(state->rules);
    case RH_SM_IS_PHASE:
        return begin_phase(state, seat, clause->number);
    case RH_SM_IS_TRAIN:
        return place_train(state, seat, clause);
    case RH_SM_IS_IN_HAND:
    case RH_SM_IS_FACE_UP:
        return deal_card(state, seat, clause);
    case RH_SM_IS_MOVES:
        state->offices[seat].moves = clause->number;
        return TRUE;
    case RH_SM_IS_BOOKED:
        if (!rh_sm_within(clause->number, 1, state->rules->stages_per_day))
            return FALSE;
        state->timetable[clause->number - 1] = clause->train;
        return !rh_sm_train_is_extra(clause->train);
    default:
        break;
    }
    for (RhSmSquares left = clause->squares; left;) {
        if (!arrange_square(state, &state->offices[seat], rh_sm_pop(&left), clause))
            return FALSE;
    }
    return clause->kind < RH_SM_IS_READY;
}

gboolean rh_sm_arrange(RhSmState *state, const GArray *position)
{
    int seat = 0;

    for (guint i = 0; i < position->len; i++) {
        const RhSmClause *clause = rh_sm_clause_at(position, i);

        if (clause->kind == RH_SM_IS_SEAT)
            seat = clause->number;
        if (seat >= state->rules->seats || state->phase != RH_SM_PHASE_SET_UP ||
            !arrange(state, seat, clause))
            return FALSE;
    }
    return TRUE;
}

GArray *rh_sm_position_read(const RhSmRules *rules, const char *text, GError **error)
{
    g_autoptr(GArray) position = rh_sm_clauses_read(rules, text, error);
    RhSmState trial = {0};

    if (!position)
        return NULL;
    rh_sm_blank(rules, &trial);
    if (rh_sm_arrange(&trial, position) && !rh_sm_audit(&trial))
        return g_steal_pointer(&position);
    rh_fail(error, RH_ERROR_INVALID, _("The level’s position breaks the rules: “%s”."),
            rh_sm_text("%s", text).text);
    return NULL;
}

void rh_sm_sketch(const RhSmRules *rules, const char *text, RhSmState *state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) position = rh_sm_position_read(rules, text, &error);

    g_assert_no_error(error);
    memset(state, 0, sizeof *state);
    rh_sm_blank(rules, state);
    rh_sm_arrange(state, position);
}
