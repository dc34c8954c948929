/* Why a Move, a drop or a hold is illegal. */
#include "engine/language.h"
#include "games/station-master/rules/check.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/names.h"

static const char *why_not_rail(const RhSmSquare *square)
{
    if (square->kind == RH_SM_EMPTY)
        return _("There is no track on that square.");
    if (square->kind == RH_SM_TURNOUT)
        return _("A train may run through a Turnout, but not stop on it. Go on to the track "
                 "beyond.");
    return _("That Facility is locked while a load is on MEN | AT | WORK. Laborers must finish "
             "the car first.");
}

static gboolean refuse_move(const RhSmState *view, const RhSmTrain *train, const RhAction *action,
                            RhSmRouteFault fault, RhRefusal *why)
{
    const RhSmSquare *goal = &view->offices[view->seat].squares[action->arg[1]];
    const RhSmText name = rh_sm_train_name(train->id);
    const RhSmWord square = rh_sm_square_word(action->arg[1]);
    const int slots = view->rules->tray_slots;

    if (fault == RH_SM_ROUTE_NOT_RAIL)
        rh_refusal_set(why, "NOT_OPERATIONAL_RAIL", "%s", why_not_rail(goal));
    else if (fault == RH_SM_ROUTE_TAKEN)
        rh_refusal_set(why, "TRACK_OCCUPIED",
                       _("%1$s is already on %2$s, and a square holds one train."),
                       rh_sm_train_name(goal->train).text, square.text);
    else if (fault == RH_SM_ROUTE_REVERSES && action->mask)
        rh_refusal_set(why, "WOULD_REVERSE",
                       _("No route takes %1$s to %2$s by %3$s. A Move runs all east or all west."),
                       name.text, square.text, rh_sm_squares_name(action->mask).text);
    else if (fault == RH_SM_ROUTE_REVERSES)
        rh_refusal_set(why, "WOULD_REVERSE",
                       _("%1$s cannot reach %2$s in one Move, which runs all east or all west. To "
                         "change tracks, stop beyond the Turnout and come back with another Move."),
                       name.text, square.text);
    else if (fault == RH_SM_ROUTE_BLOCKED)
        rh_refusal_set(why, "TRACK_OCCUPIED",
                       _("Another train or a locked Facility blocks every route of %1$s to %2$s."),
                       name.text, square.text);
    else
        rh_refusal_set(why, "CONSIST_FULL",
                       ngettext("%1$s must couple every car that it meets on the way to %2$s, and "
                                "its Crew Tray holds only %3$d car.",
                                "%1$s must couple every car that it meets on the way to %2$s, and "
                                "its Crew Tray holds only %3$d cars.",
                                slots),
                       name.text, square.text, slots);
    return FALSE;
}

static gboolean check_drop(const RhSmState *view, const RhSmTrain *train, RhSmSide side, int count,
                           RhRefusal *why)
{
    const int room = rh_sm_droppable(view, train, side);

    if (rh_sm_within(count, 1, room))
        return TRUE;
    if (!rh_sm_within(count, 1, rh_sm_cars_beside_engine(train, side)))
        return rh_refuse(why, "NO_SUCH_CARS",
                         side == RH_SM_WEST
                             ? _("%s does not have that number of cars west of its engine.")
                             : _("%s does not have that number of cars east of its engine."),
                         rh_sm_train_name(train->id).text);
    if (train->square == RH_SM_OFFICE_SQUARE)
        return rh_refuse(why, "NO_ROOM",
                         _("Cars cannot stand on the Office card. Move to Track or to a Facility "
                           "to drop them."));
    if (room == 0)
        return rh_refuse(why, "NO_ROOM", _("%s has no room for another standing car."),
                         rh_sm_square_word(train->square).text);
    return rh_refuse(why, "NO_ROOM",
                     ngettext("%1$s has room for only %2$d more standing car.",
                              "%1$s has room for only %2$d more standing cars.", room),
                     rh_sm_square_word(train->square).text, room);
}

gboolean rh_sm_check_switch(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    const RhSmTrain *train = rh_sm_train(view, action->arg[0]);

    if (action->verb == RH_SM_DO_MOVE && view->turn.moves == 0)
        return rh_refuse(why, "NO_MOVES_LEFT",
                         _("Your Moves for this Stage are spent. Dropping cars and holding a "
                           "train are still free."));
    if (!train || rh_sm_train_seat(train) != view->seat)
        return rh_refuse(why, "NO_SUCH_TRAIN",
                         _("%s is not in your Office Area, so you cannot switch it."),
                         rh_sm_train_name(action->arg[0]).text);
    if (action->verb == RH_SM_DO_DROP)
        return check_drop(view, train, action->arg[1], action->arg[2], why);
    if (action->verb == RH_SM_DO_HOLD)
        return !train->held ||
               rh_refuse(why, "ALREADY_HELD", _("%s is already held until the end of this Stage."),
                         rh_sm_train_name(train->id).text);

    const RhSmRouteFault fault = rh_sm_route_find(view, train, action->arg[1], action->mask, NULL);

    return fault == RH_SM_ROUTE_OK || (why && refuse_move(view, train, action, fault, why));
}
