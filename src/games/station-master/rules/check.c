/* Why an action is illegal. Each refusal states the rule, since this is where players learn it. */
#include "games/station-master/rules/check.h"

#include "engine/language.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/explain.h"

#define IN(phase) (1U << RH_SM_PHASE_##phase)

static const struct {
    guint phases;
    int arguments;
    const char *timing;
} verbs[RH_SM_VERBS] = {
#define CHOOSING N_("Local Ops is chosen once, at the start of your turn in each Stage.")
#define SWITCHING N_("Trains are moved, cut and held only after you choose Switch.")
#define DRAWING N_("Cards are taken, played and discarded only after you choose Draw.")
#define BOXING N_("Boxes are stocked and cleared only after you choose the Freight Agent.")
#define MAKING_UP N_("You place cars or pass only while a train is being made up.")
#define RULING N_("No train is asking for clearance.")
#define WORKING N_("Laborers and Porters are assigned in the Work phase, after the trains run.")
    [RH_SM_DO_SWITCH] = {IN(CHOOSE), 0, CHOOSING},
    [RH_SM_DO_DRAW] = {IN(CHOOSE), 0, CHOOSING},
    [RH_SM_DO_AGENT] = {IN(CHOOSE), 0, CHOOSING},
    [RH_SM_DO_END] = {IN(SWITCH) | IN(DRAW) | IN(AGENT) | IN(WORK), 0,
                      N_("There is no turn to end yet.")},
    [RH_SM_DO_MOVE] = {IN(SWITCH), 2, SWITCHING},
    [RH_SM_DO_DROP] = {IN(SWITCH), 3, SWITCHING},
    [RH_SM_DO_HOLD] = {IN(SWITCH), 1, SWITCHING},
    [RH_SM_DO_TAKE] = {IN(DRAW), 1, DRAWING},
    [RH_SM_DO_PLAY] = {IN(DRAW), 3, DRAWING},
    [RH_SM_DO_DISCARD] = {IN(DRAW), 1, DRAWING},
    [RH_SM_DO_STOCK] = {IN(AGENT), 1, BOXING},
    [RH_SM_DO_CLEAR] = {IN(AGENT), 1, BOXING},
    [RH_SM_DO_PLACE] = {IN(MAKE_UP), 2, MAKING_UP},
    [RH_SM_DO_PASS] = {IN(MAKE_UP), 0, MAKING_UP},
    [RH_SM_DO_GRANT] = {IN(CLEARANCE), 0, RULING},
    [RH_SM_DO_DENY] = {IN(CLEARANCE), 0, RULING},
    [RH_SM_DO_WORK] = {IN(WORK), 1, WORKING},
    [RH_SM_DO_DETRAIN] = {IN(WORK), 0, WORKING},
    [RH_SM_DO_BOARD] = {IN(WORK), 0, WORKING},
};

static const char *decision_at_hand(const RhSmState *view)
{
    switch (view->phase) {
    case RH_SM_PHASE_CHOOSE:
        return _("First choose Switch, Draw or the Freight Agent.");
    case RH_SM_PHASE_SWITCH:
        return _("You chose Switch for this Stage.");
    case RH_SM_PHASE_DRAW:
        return _("You chose Draw for this Stage.");
    case RH_SM_PHASE_AGENT:
        return _("You chose the Freight Agent for this Stage.");
    case RH_SM_PHASE_MAKE_UP:
        return _("Now place a car in the train, or pass.");
    case RH_SM_PHASE_CLEARANCE:
        return _("Now grant or deny the clearance.");
    default:
        return _("Now assign your workers, or end the turn.");
    }
}

static gboolean has_valid_arguments(const RhSmRules *rules, const RhAction *action)
{
    const gint16 *arg = action->arg;

    switch (action->verb) {
    case RH_SM_DO_MOVE:
        return rh_sm_within(arg[0], 2, RH_SM_TRAIN_IDS - 1) && rh_sm_is_square(arg[1]);
    case RH_SM_DO_DROP:
    case RH_SM_DO_HOLD:
        return rh_sm_within(arg[0], 2, RH_SM_TRAIN_IDS - 1) &&
               rh_sm_within(arg[1], RH_SM_WEST, RH_SM_EAST);
    case RH_SM_DO_PLAY:
    case RH_SM_DO_DISCARD:
        return rh_sm_is_card(rules, arg[0]) && rh_sm_is_square(arg[1]) &&
               (arg[1] == 0 || rh_sm_card_takes_square(&rules->cards[arg[0]])) &&
               (arg[2] == 0 || rh_sm_card_takes_shape(&rules->cards[arg[0]]));
    case RH_SM_DO_PLACE:
        return rh_sm_within(arg[0], 0, RH_SM_CAR_TYPES - 1) && rh_sm_within(arg[1], FALSE, TRUE);
    case RH_SM_DO_STOCK:
    case RH_SM_DO_CLEAR:
    case RH_SM_DO_WORK:
        return rh_sm_is_square(arg[0]);
    default:
        return TRUE;
    }
}

gboolean rh_sm_action_well_formed(const RhSmRules *rules, const RhAction *action)
{
    if (!rh_sm_within(action->verb, 0, RH_SM_VERBS - 1) ||
        (action->mask & ~(action->verb == RH_SM_DO_MOVE ? RH_SM_ALL_SQUARES : 0)))
        return FALSE;
    for (guint i = verbs[action->verb].arguments; i < G_N_ELEMENTS(action->arg); i++) {
        if (action->arg[i] != 0)
            return FALSE;
    }
    return has_valid_arguments(rules, action);
}

static gboolean check_box(const RhSmState *view, int square, gboolean stock, RhRefusal *why)
{
    const RhSmSquareKind kind = view->offices[view->seat].squares[square].kind;

    if (view->turn.operations == 0)
        return rh_refuse(why, "NO_OPERATIONS_LEFT",
                         _("The Freight Agent has no operations left this Stage."));
    if (kind != RH_SM_OFFICE_CARD && kind != (stock ? RH_SM_SHIPPER : RH_SM_RECEIVER))
        return rh_refuse(why, "NO_BOX", "%s",
                         stock ? _("Only a shipper or the Office has an outbound box to stock.")
                               : _("Only a receiver or the Office has an inbound box to clear."));
    if (stock && rh_sm_stock_amount(view, view->seat, square) <= 0)
        return rh_refuse(why, "BOX_FULL", _("The outbound box on %s is already full."),
                         rh_sm_square_word(square).text);
    if (!stock && rh_sm_clear_amount(view, view->seat, square) <= 0)
        return rh_refuse(why, "BOX_EMPTY", _("The inbound box on %s is already empty."),
                         rh_sm_square_word(square).text);
    return TRUE;
}

static gboolean check_place(const RhSmState *view, RhSmCarType type, RhRefusal *why)
{
    const int id = view->turn.train;
    const guint allowed = rh_sm_train_class(view->rules, id)->types;

    if (rh_sm_has(rh_sm_types_on_offer(view, id), type))
        return TRUE;
    if (!rh_sm_has(allowed, type))
        return rh_refuse(why, "CAR_NOT_ALLOWED", _("%1$s carries only %2$s."),
                         rh_sm_train_name(id).text, rh_sm_types_name(allowed).text);
    return rh_refuse(why, "YARD_EMPTY",
                     _("The Division Yard has no %s left. Cars that have run come back at the "
                       "start of each Day."),
                     rh_sm_types_name(1U << type).text);
}

static gboolean check_work(const RhSmState *view, int square, RhRefusal *why)
{
    static const char *const codes[] = {
        [RH_SM_IDLE_CREW_SPENT] = "CREW_SPENT",
        [RH_SM_IDLE_NO_CAR] = "NO_CAR",
        [RH_SM_IDLE_TRAIN] = "TRACK_OCCUPIED",
        [RH_SM_IDLE_BOX] = "BOX_NOT_READY",
    };
    const RhSmOffice *office = &view->offices[view->seat];

    if (view->turn.laborers == 0)
        return rh_refuse(why, "NO_LABORERS_LEFT",
                         _("Every Laborer has worked. They are fresh again next Stage."));
    if (!rh_sm_has(office->facilities, square))
        return rh_refuse(why, "NOT_A_FACILITY",
                         _("Laborers work at Facilities, and there is none on %s."),
                         rh_sm_square_word(square).text);

    const RhSmIdle idle = rh_sm_facility_idle(view->rules, &office->squares[square]);

    return idle == RH_SM_IDLE_NOT ||
           rh_refuse(why, codes[idle], "%s", rh_sm_explain_idle(view, view->seat, square).text);
}

static gboolean check_porter(const RhSmState *view, gboolean board, RhRefusal *why)
{
    if (view->turn.porters == 0)
        return rh_refuse(why, "NO_PORTERS_LEFT",
                         _("Every Porter has worked. They are fresh again next Stage."));
    if (rh_sm_porter_can(view, view->seat, board))
        return TRUE;
    if (rh_sm_porter_coach(view, view->seat, board) != RH_SM_NONE)
        return rh_refuse(why, "BOX_NOT_READY", "%s", rh_sm_explain_passenger_box(board));
    return rh_refuse(why, "NO_COACH", "%s",
                     board ? _("Passengers board an empty coach of a train on the Office card, and "
                               "there is none.")
                           : _("Passengers detrain from a coach that arrived loaded, in a train on "
                               "the Office card, and there is none."));
}

static gboolean check_by_verb(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    if (view->phase == RH_SM_PHASE_DRAW)
        return rh_sm_check_draw(view, action, why);
    switch (action->verb) {
    case RH_SM_DO_MOVE:
    case RH_SM_DO_DROP:
    case RH_SM_DO_HOLD:
        return rh_sm_check_switch(view, action, why);
    case RH_SM_DO_STOCK:
    case RH_SM_DO_CLEAR:
        return check_box(view, action->arg[0], action->verb == RH_SM_DO_STOCK, why);
    case RH_SM_DO_PLACE:
        return check_place(view, action->arg[0], why);
    case RH_SM_DO_WORK:
        return check_work(view, action->arg[0], why);
    case RH_SM_DO_DETRAIN:
    case RH_SM_DO_BOARD:
        return check_porter(view, action->verb == RH_SM_DO_BOARD, why);
    default:
        return TRUE;
    }
}

gboolean rh_sm_check(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    const RhSmScenario *scenario = view->rules->scenario;

    if (view->phase == RH_SM_PHASE_OVER)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    if (!rh_sm_action_well_formed(view->rules, action))
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("Station Master has no such action."));
    if (rh_sm_to_act(view) == RH_NO_SEAT)
        return rh_refuse(why, "WRONG_PHASE", _("There is nothing to decide at this moment."));
    if (!rh_sm_has(verbs[action->verb].phases, view->phase))
        return rh_refuse(why, "WRONG_PHASE", "%s %s", _(verbs[action->verb].timing),
                         decision_at_hand(view));
    return check_by_verb(view, action, why) && (!scenario || scenario->allow(view, action, why));
}
