#include "games/station-master/bots/turns.h"

#include "games/station-master/bots/climb.h"
#include "games/station-master/bots/routine.h"
#include "games/station-master/rules/routes.h"

/* The most assignments of Laborers that are appraised, and that are looked at. Only a catalogue
 * with very many Laborers reaches the second. */
enum { MAX_ASSIGNMENTS = 48, MAX_ASSIGNMENTS_SEEN = 4096 };

/* ---- The Freight Agent ---- */

static void agent_steps(RhSmMind *mind, const RhSmState *view, RhSmSteps *steps)
{
    if (view->turn.operations == 0)
        return;
    for (RhSmSquares left = rh_sm_stock_sites(view, view->seat); left;)
        rh_sm_steps_add(steps, (RhSmStep){1, {RH_SM_ACTION(RH_SM_DO_STOCK, rh_sm_pop(&left))}});
    for (RhSmSquares left = rh_sm_clear_sites(view, view->seat); left;)
        rh_sm_steps_add(steps, (RhSmStep){1, {RH_SM_ACTION(RH_SM_DO_CLEAR, rh_sm_pop(&left))}});
}

/* A spare operation never does harm, so none is left unused. */
static void agent_finish(RhSmState *state, RhSmLine *line, const void *data)
{
    RhSmSteps steps;

    while (state->phase == RH_SM_PHASE_AGENT) {
        steps.count = 0;
        agent_steps(NULL, state, &steps);
        if (steps.count == 0 || !rh_sm_permitted(state, steps.items[0].actions[0])) {
            rh_sm_act(state, RH_SM_ACTION(RH_SM_DO_END), line);
            return;
        }
        rh_sm_act(state, steps.items[0].actions[0], line);
    }
}

static void agent_steps_if_short(RhSmMind *mind, const RhSmState *view, RhSmSteps *steps)
{
    agent_steps(mind, view, steps);
    if (steps->count <= view->turn.operations)
        steps->count = 0;
}

static const RhSmClimb agent_climb = {.steps = agent_steps_if_short, .finish = agent_finish};

/* ---- Make-up ---- */

/* The cars that the mind's seats have a use for, or will once they build what they hold: a bit for
 * each type and load. */
static guint64 cars_of_use(const RhSmMind *mind, const RhSmState *view)
{
    const RhSmRules *rules = view->rules;
    guint64 cars =
        RH_SM_BIT(rh_sm_car(RH_SM_COACH, FALSE, 0)) | RH_SM_BIT(rh_sm_car(RH_SM_COACH, TRUE, 0));

    for (guint64 seats = mind->seats; seats;) {
        const RhSmOffice *office = &view->offices[rh_sm_pop(&seats)];

        for (RhSmSquares left = office->facilities; left;) {
            const int card = office->squares[rh_sm_pop(&left)].facility.card;

            cars |= RH_SM_BIT(rh_sm_card_wants(&rules->cards[card]));
        }
        for (int i = 0; i < office->hand.count && mind->effort.width > 1; i++) {
            const int card = office->hand.cards[i];

            if (rh_sm_is_card(rules, card) && rh_sm_card_is_facility(&rules->cards[card]))
                cars |= RH_SM_BIT(rh_sm_card_wants(&rules->cards[card]));
        }
    }
    return cars;
}

static void make_up_steps(RhSmMind *mind, const RhSmState *view, RhSmSteps *steps)
{
    const guint types = rh_sm_types_on_offer(view, view->turn.train);

    for (guint64 cars = cars_of_use(mind, view); cars;) {
        const RhSmCar car = (RhSmCar)rh_sm_pop(&cars);
        const RhAction place =
            RH_SM_ACTION(RH_SM_DO_PLACE, rh_sm_car_type(car), rh_sm_car_loaded(car));

        if (rh_sm_has(types, (int)rh_sm_car_type(car)))
            rh_sm_steps_add(steps, (RhSmStep){1, {place}});
    }
}

static void make_up_finish(RhSmState *state, RhSmLine *line, const void *data)
{
    rh_sm_act(state, RH_SM_ACTION(RH_SM_DO_PASS), line);
}

static const RhSmClimb make_up_climb = {
    .steps = make_up_steps, .finish = make_up_finish, .ordered = TRUE};

/* ---- Work ---- */

typedef struct {
    RhSmMind *mind;
    RhSmOptions *options;
    int appraised;
    int seen;
} Assigner;

static gboolean still_working(const RhSmState *state, const RhSmState *before)
{
    return state->phase == RH_SM_PHASE_WORK && state->seat == before->seat &&
           state->time == before->time;
}

/* Ends the turn once the Porters have done all that they can. */
static void offer_assignment(Assigner *assigner, const RhSmState *view, const RhSmLine *so_far)
{
    RhSmState state;
    RhSmLine line;

    assigner->seen++;
    rh_sm_copy(&state, view);
    rh_sm_line_copy(&line, so_far);
    while (still_working(&state, view)) {
        RhAction action = rh_sm_routine_action(&state);

        if (action.verb == RH_SM_DO_WORK) {
            if (!assigner->mind->effort.may_idle)
                return;
            action = RH_SM_ACTION(RH_SM_DO_END);
        }
        rh_sm_act(&state, action, &line);
    }
    assigner->appraised++;
    rh_sm_options_offer(assigner->options, &line,
                        rh_sm_appraise(assigner->mind, &state, view->time));
}

/* Tries each way to share the Laborers among `squares`, the rule of thumb's first. */
static void assign(Assigner *assigner, const RhSmState *view, RhSmLine *line, RhSmSquares squares)
{
    const int square = view->phase == RH_SM_PHASE_WORK && view->turn.laborers
                           ? rh_sm_routine_facility(view, squares)
                           : RH_SM_NONE;

    if (assigner->appraised >= MAX_ASSIGNMENTS || assigner->seen >= MAX_ASSIGNMENTS_SEEN)
        return;
    if (square == RH_SM_NONE || line->len == RH_SM_LINE_SIZE) {
        offer_assignment(assigner, view, line);
        return;
    }
    if (rh_sm_permitted(view, RH_SM_ACTION(RH_SM_DO_WORK, square))) {
        g_autofree RhSmState *next = g_new(RhSmState, 1);

        rh_sm_copy(next, view);
        rh_sm_act(next, RH_SM_ACTION(RH_SM_DO_WORK, square), line);
        assign(assigner, next, line, squares);
        line->len--;
    }
    assign(assigner, view, line, squares & ~RH_SM_BIT(square));
}

/* ---- Any turn ---- */

static void offer_action(RhSmMind *mind, const RhSmState *view, RhAction action,
                         RhSmOptions *options)
{
    RhSmState state;
    RhSmLine line;

    line.len = 0;
    rh_sm_copy(&state, view);
    rh_sm_act(&state, action, &line);
    rh_sm_options_offer(options, &line, rh_sm_appraise(mind, &state, view->time));
}

static void search_clearance(RhSmMind *mind, const RhSmState *view, RhSmOptions *options)
{
    if (rh_sm_permitted(view, RH_SM_ACTION(RH_SM_DO_GRANT)) && rh_sm_clearance_is_safe(view))
        offer_action(mind, view, RH_SM_ACTION(RH_SM_DO_GRANT), options);
    if (rh_sm_permitted(view, RH_SM_ACTION(RH_SM_DO_DENY)))
        offer_action(mind, view, RH_SM_ACTION(RH_SM_DO_DENY), options);
}

static void search_phase(RhSmMind *mind, const RhSmState *view, RhSmLine *opening,
                         RhSmOptions *options)
{
    switch (view->phase) {
    case RH_SM_PHASE_CHOOSE:
        for (RhSmChoice choice = 0; choice < RH_SM_CHOICES; choice++)
            rh_sm_search_choice(mind, view, choice, options);
        break;
    case RH_SM_PHASE_SWITCH:
        rh_sm_search_switch(mind, view, opening, options);
        break;
    case RH_SM_PHASE_DRAW:
        rh_sm_search_draw(mind, view, opening, options);
        break;
    case RH_SM_PHASE_AGENT:
        rh_sm_climb(mind, &agent_climb, view, opening, options);
        break;
    case RH_SM_PHASE_MAKE_UP:
        rh_sm_climb(mind, &make_up_climb, view, opening, options);
        break;
    case RH_SM_PHASE_CLEARANCE:
        search_clearance(mind, view, options);
        break;
    case RH_SM_PHASE_WORK:
        assign(&(Assigner){mind, options}, view, opening, RH_SM_ALL_SQUARES);
        break;
    default:
        break;
    }
}

void rh_sm_search_choice(RhSmMind *mind, const RhSmState *view, RhSmChoice choice,
                         RhSmOptions *options)
{
    const RhAction action = RH_SM_ACTION(RH_SM_DO_SWITCH + choice);
    RhSmState state;
    RhSmLine opening;

    if (!rh_sm_permitted(view, action) ||
        (choice == RH_SM_CHOICE_SWITCH && !view->offices[view->seat].with_train))
        return;
    opening.len = 0;
    rh_sm_copy(&state, view);
    rh_sm_act(&state, action, &opening);
    if (state.phase == RH_SM_PHASE_SWITCH + choice)
        search_phase(mind, &state, &opening, options);
}

void rh_sm_search_turn(RhSmMind *mind, const RhSmState *view, RhSmOptions *options)
{
    RhSmLine opening;

    opening.len = 0;
    options->count = 0;
    search_phase(mind, view, &opening, options);
    if (options->count == 0)
        offer_action(mind, view, rh_sm_routine_action(view), options);
}

/* A Move with no more `via` than it takes to couple the same cars. */
static RhAction plain_move(const RhSmState *view, RhAction move)
{
    const RhSmTrain *train = rh_sm_train(view, move.arg[0]);
    RhSmRoute wanted, other;

    if (rh_sm_route_find(view, train, move.arg[1], move.mask, &wanted) != RH_SM_ROUTE_OK)
        return move;

    /* All of it at once, and failing that a square at a time. */
    for (RhSmSquares left = move.mask, spared = left; spared && move.mask;
         spared = left ? RH_SM_BIT(rh_sm_pop(&left)) : 0) {
        if (rh_sm_route_find(view, train, move.arg[1], move.mask & ~spared, &other) ==
                RH_SM_ROUTE_OK &&
            other.car_count == wanted.car_count &&
            memcmp(other.cars, wanted.cars, (gsize)other.car_count * sizeof(RhSmCar)) == 0)
            move.mask &= ~spared;
    }
    return move;
}

void rh_sm_line_to_plan(const RhSmState *view, const RhSmLine *line, gboolean stop_to_think,
                        RhActions *plan)
{
    RhSmState state;

    rh_sm_copy(&state, view);
    for (int i = 0; i < line->len; i++) {
        RhAction action = line->actions[i];

        if (state.seat != view->seat || !rh_sm_check(&state, &action, NULL))
            return;
        if (action.verb == RH_SM_DO_MOVE)
            action = plain_move(&state, action);
        rh_actions_add(plan, action);
        if (stop_to_think && rh_sm_action_reveals(view->rules, &action))
            return;
        rh_sm_act(&state, action, NULL);
    }
}
