/* Asks whether clauses hold, and says what is lacking. */
#include "engine/language.h"
#include "games/station-master/levels/clauses.h"
#include "games/station-master/wording/explain.h"

static gboolean cars_match(const RhSmClause *clause, const RhSmCar *cars, int count)
{
    for (int i = 0; count == clause->car_count && i < count; i++) {
        if ((cars[i] & RH_SM_CAR_LOOK) != clause->cars[i])
            return FALSE;
    }
    return count == clause->car_count;
}

static gboolean is_placed(const RhSmTrain *train, const RhSmClause *clause)
{
    if (clause->squares == RH_SM_ALL_SQUARES)
        return TRUE;
    if (!clause->squares)
        return train->position == clause->number;
    return rh_sm_train_seat(train) == 0 && rh_sm_has(clause->squares, train->square);
}

static gboolean is_made_up(const RhSmTrain *train, const RhSmClause *clause)
{
    return clause->cars_west == RH_SM_NONE || (train->cars_west == clause->cars_west &&
                                               cars_match(clause, train->cars, train->car_count));
}

static gboolean is_ready(const RhSmState *view, const RhSmTrain *train)
{
    return train->square != RH_SM_NONE &&
           !rh_sm_within(rh_sm_highball_stop(view, train, NULL), RH_SM_STOP_HELD, RH_SM_STOP_ROUTE);
}

static gboolean holds_on(const RhSmOffice *office, const RhSmSquare *square,
                         const RhSmClause *clause)
{
    switch (clause->kind) {
    case RH_SM_IS_CARS:
        return !square->train && cars_match(clause, square->cars, square->car_count);
    case RH_SM_IS_LAID:
        return square->shape == clause->number;
    case RH_SM_IS_BUILT:
        return square->kind >= RH_SM_SHIPPER && square->facility.card == clause->card;
    case RH_SM_IS_LOADS:
        return (square->kind == RH_SM_OFFICE_CARD ? office->outbound : square->facility.loads) ==
               clause->number;
    default:
        return FALSE;
    }
}

gboolean rh_sm_clause_holds(const RhSmState *view, const RhSmClause *clause)
{
    const RhSmOffice *office = &view->offices[0];
    const RhSmTrain *train = rh_sm_train(view, clause->train);

    switch (clause->kind) {
    case RH_SM_IS_TIME:
        return view->time == clause->number;
    case RH_SM_IS_PHASE:
        return view->phase == clause->number;
    case RH_SM_IS_TRAIN:
        return train && is_placed(train, clause) && is_made_up(train, clause);
    case RH_SM_IS_IN_HAND:
        /* Only what everyone has seen, so that every view gives the same answer. */
        return memchr(office->hand.shown, clause->card, office->hand.shown_count) != NULL;
    case RH_SM_IS_READY:
        return train && is_ready(view, train);
    case RH_SM_IS_GONE:
        return !train || rh_sm_next_office(view, train) == RH_NO_SEAT;
    case RH_SM_IS_MOVING:
        return view->turn.train == clause->train;
    case RH_SM_IS_LISTED:
        return memchr(view->timetable, clause->train, sizeof view->timetable) != NULL;
    case RH_SM_IS_CALLED:
        return rh_sm_has(view->waiting, clause->train);
    case RH_SM_IS_REVENUE:
        return office->revenue >= clause->number;
    default:
        break;
    }
    for (RhSmSquares left = clause->squares; left;) {
        if (holds_on(office, &office->squares[rh_sm_pop(&left)], clause))
            return TRUE;
    }
    return FALSE;
}

gboolean rh_sm_clauses_hold(const RhSmState *view, const GArray *conditions)
{
    for (guint i = 0; i < conditions->len; i++) {
        if (!rh_sm_clause_holds(view, rh_sm_clause_at(conditions, i)))
            return FALSE;
    }
    return TRUE;
}

/* Cars get to a square only by a Move that ends there, and a last Move takes the train away. */
int rh_sm_clauses_distance(const RhSmState *view, const GArray *conditions)
{
    RhSmSquares unmet = 0;

    for (guint i = 0; i < conditions->len; i++) {
        const RhSmClause *clause = rh_sm_clause_at(conditions, i);

        if (clause->kind == RH_SM_IS_CARS && clause->car_count > 0 &&
            __builtin_popcountll(clause->squares) == 1 && !rh_sm_clause_holds(view, clause))
            unmet |= clause->squares;
    }
    return unmet ? __builtin_popcountll(unmet & ~view->offices[0].with_train) + 1 : 0;
}

static RhSmText cars_in_order(const RhSmClause *clause)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; i <= clause->car_count; i++) {
        if (i == clause->cars_west)
            rh_text_append_item(list, _("engine"));
        if (i < clause->car_count)
            rh_text_append_item(list, rh_sm_car_name(clause->cars[i]));
    }
    return rh_sm_text("%s", list->str);
}

static void tell_cars(const RhSmState *view, const RhSmClause *clause, RhRemark *remark)
{
    const int square = rh_sm_clause_square(clause);
    const RhSmSquare *site = &view->offices[0].squares[square];

    RH_SM_TITLE(remark, _("Leave %1$s at %2$s"),
                rh_sm_cars_name(clause->cars, clause->car_count).text,
                rh_sm_site_name(view, 0, square).text);
    if (clause->car_count > 1)
        rh_sm_add_detail(remark, _("From west to east: %s."), cars_in_order(clause).text);
    if (cars_match(clause, site->cars, site->car_count))
        rh_sm_add_detail(remark, _("Only the train has still to pull away."));
    rh_sm_point_at(remark, rh_sm_sprite_square(0, square));
}

static void tell_train(const RhSmState *view, const RhSmClause *clause, const RhSmTrain *train,
                       RhRemark *remark)
{
    const RhSmText name = rh_sm_train_name(train->id);

    if (clause->kind == RH_SM_IS_READY) {
        RH_SM_TITLE(remark, _("Make %s ready to highball"), name.text);
        rh_sm_explain_stop(view, train, rh_sm_highball_stop(view, train, NULL), RH_SM_NO_TRAIN,
                           remark);
        return;
    }
    if (is_placed(train, clause)) {
        RH_SM_TITLE(remark, _("Put %s in order"), name.text);
    } else {
        RH_SM_TITLE(remark, _("Bring %1$s to %2$s"), name.text,
                    rh_sm_squares_name(clause->squares).text);
        rh_sm_point_at_squares(remark, 0, clause->squares);
    }
    if (clause->cars_west != RH_SM_NONE)
        rh_sm_add_detail(remark, _("From west to east: %s."), cars_in_order(clause).text);
}

void rh_sm_clauses_tell_unmet(const RhSmState *view, const GArray *conditions, GArray *remarks)
{
    for (guint i = 0; i < conditions->len; i++) {
        const RhSmClause *clause = rh_sm_clause_at(conditions, i);
        const RhSmTrain *train = rh_sm_train(view, clause->train);

        if (rh_sm_clause_holds(view, clause))
            continue;
        if (clause->kind == RH_SM_IS_CARS)
            tell_cars(view, clause, rh_remarks_add(remarks, RH_TONE_PLAIN));
        else if (train && (clause->kind == RH_SM_IS_TRAIN || clause->kind == RH_SM_IS_READY))
            tell_train(view, clause, train, rh_remarks_add(remarks, RH_TONE_PLAIN));
    }
}
