/* Lists the actions that `check` accepts, from the same predicates. */
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"

#define ADD(actions, ...) rh_actions_add((actions), RH_SM_ACTION(__VA_ARGS__))

static void list_switching(const RhSmState *view, const RhSmTrain *train, RhActions *actions)
{
    for (RhSmSquares left = view->turn.moves ? rh_sm_reachable(view, train) : 0; left;)
        ADD(actions, RH_SM_DO_MOVE, train->id, rh_sm_pop(&left));
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const int most = rh_sm_droppable(view, train, side);

        for (int count = 1; count <= most; count++)
            ADD(actions, RH_SM_DO_DROP, train->id, side, count);
    }
    if (!train->held)
        ADD(actions, RH_SM_DO_HOLD, train->id);
}

static void list_plays(const RhSmState *view, int card, RhActions *actions)
{
    const RhSmCard *plan = &view->rules->cards[card];

    if (!rh_sm_card_takes_square(plan)) {
        if (rh_sm_card_playable(view, view->seat, card))
            ADD(actions, RH_SM_DO_PLAY, card);
        return;
    }
    /* A card without shapes has the one shape 0. */
    for (int i = 0; i < MAX(plan->shape_count, 1); i++) {
        for (RhSmSquares left = rh_sm_card_sites(view, view->seat, card, plan->shapes[i]); left;)
            ADD(actions, RH_SM_DO_PLAY, card, rh_sm_pop(&left), plan->shapes[i]);
    }
}

static void list_draw(const RhSmState *view, RhActions *actions)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;
    const gboolean over_limit = hand->count > view->rules->hand_limit;

    for (int place = 0; view->turn.takes && place <= view->rules->face_up_cards; place++) {
        if (rh_sm_can_take(view, place))
            ADD(actions, RH_SM_DO_TAKE, place);
    }
    for (int i = 0; i < hand->count && hand->cards[i] != RH_UNKNOWN; i++) {
        if (i > 0 && hand->cards[i] == hand->cards[i - 1])
            continue;
        if (view->turn.plays)
            list_plays(view, hand->cards[i], actions);
        if (over_limit)
            ADD(actions, RH_SM_DO_DISCARD, hand->cards[i]);
    }
    if (!over_limit)
        ADD(actions, RH_SM_DO_END);
}

static void list_agent(const RhSmState *view, RhActions *actions)
{
    if (view->turn.operations == 0)
        return;
    for (RhSmSquares left = rh_sm_stock_sites(view, view->seat); left;)
        ADD(actions, RH_SM_DO_STOCK, rh_sm_pop(&left));
    for (RhSmSquares left = rh_sm_clear_sites(view, view->seat); left;)
        ADD(actions, RH_SM_DO_CLEAR, rh_sm_pop(&left));
}

static void list_make_up(const RhSmState *view, RhActions *actions)
{
    for (guint64 types = rh_sm_types_on_offer(view, view->turn.train); types;) {
        const int type = rh_sm_pop(&types);

        ADD(actions, RH_SM_DO_PLACE, type, TRUE);
        ADD(actions, RH_SM_DO_PLACE, type, FALSE);
    }
    ADD(actions, RH_SM_DO_PASS);
}

static void list_work(const RhSmState *view, RhActions *actions)
{
    const RhSmOffice *office = &view->offices[view->seat];

    for (RhSmSquares left = view->turn.laborers ? office->facilities & office->with_cars : 0;
         left;) {
        const int square = rh_sm_pop(&left);

        if (rh_sm_facility_idle(view->rules, &office->squares[square]) == RH_SM_IDLE_NOT)
            ADD(actions, RH_SM_DO_WORK, square);
    }
    if (view->turn.porters && rh_sm_porter_can(view, view->seat, FALSE))
        ADD(actions, RH_SM_DO_DETRAIN);
    if (view->turn.porters && rh_sm_porter_can(view, view->seat, TRUE))
        ADD(actions, RH_SM_DO_BOARD);
}

static void list_by_phase(const RhSmState *view, RhActions *actions)
{
    switch (view->phase) {
    case RH_SM_PHASE_CHOOSE:
        ADD(actions, RH_SM_DO_SWITCH);
        ADD(actions, RH_SM_DO_DRAW);
        ADD(actions, RH_SM_DO_AGENT);
        break;
    case RH_SM_PHASE_SWITCH:
        for (int i = 0; i < view->train_count; i++) {
            if (rh_sm_train_seat(&view->trains[i]) == view->seat)
                list_switching(view, &view->trains[i], actions);
        }
        ADD(actions, RH_SM_DO_END);
        break;
    case RH_SM_PHASE_DRAW:
        list_draw(view, actions);
        break;
    case RH_SM_PHASE_AGENT:
        list_agent(view, actions);
        ADD(actions, RH_SM_DO_END);
        break;
    case RH_SM_PHASE_MAKE_UP:
        list_make_up(view, actions);
        break;
    case RH_SM_PHASE_CLEARANCE:
        ADD(actions, RH_SM_DO_GRANT);
        ADD(actions, RH_SM_DO_DENY);
        break;
    case RH_SM_PHASE_WORK:
        list_work(view, actions);
        ADD(actions, RH_SM_DO_END);
        break;
    default:
        break;
    }
}

void rh_sm_legal(const RhSmState *view, RhActions *actions)
{
    const RhSmScenario *scenario = view->rules->scenario;
    guint kept = actions->len;

    if (rh_sm_to_act(view) == RH_NO_SEAT)
        return;
    list_by_phase(view, actions);
    if (!scenario)
        return;
    for (guint i = kept; i < actions->len; i++) {
        if (scenario->allow(view, &actions->items[i], NULL))
            actions->items[kept++] = actions->items[i];
    }
    actions->len = kept;
}
