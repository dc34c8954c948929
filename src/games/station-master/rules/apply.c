/* The events of each action. */
#include "games/station-master/rules/mainline.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/rules/set-up.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"

static void restore_deck(RhSmState *state, GArray *events)
{
    if (state->cards.deck_count == 0)
        rh_sm_emit_shuffle(state, state->cards.discards, state->cards.discard_count, state->rng,
                           events);
}

static void take(RhSmState *state, int place, GArray *events)
{
    if (place == RH_SM_FROM_DECK)
        restore_deck(state, events);
    RH_SM_EMIT(state, events, RH_SM_EV_TOOK, .seat = state->seat, .place = place,
               .card = place == RH_SM_FROM_DECK ? rh_sm_top_card(state)
                                                : state->cards.face_up[place - 1]);
    if (state->turn.refill) {
        restore_deck(state, events);
        RH_SM_EMIT(state, events, RH_SM_EV_TURNED_UP, .place = place,
                   .card = rh_sm_top_card(state));
    }
}

static void switch_train(const RhSmState *state, const RhAction *action, RhSmEvent *event)
{
    const RhSmTrain *train = rh_sm_train(state, action->arg[0]);
    RhSmRoute route = {0};

    g_assert(train);
    event->train = train->id;
    event->square = train->square;
    if (action->verb == RH_SM_DO_DROP) {
        event->side = action->arg[1];
        rh_sm_list_cars(event, rh_sm_outermost(train, event->side, action->arg[2]), action->arg[2]);
        return;
    }
    rh_sm_route_find(state, train, action->arg[1], action->mask, &route);
    event->route_length = route.length;
    memcpy(event->route, route.squares, sizeof event->route);
    rh_sm_list_cars(event, route.cars, route.car_count);
}

static void play(const RhSmState *state, const RhAction *action, RhSmEvent *event)
{
    const RhSmCard *card = &state->rules->cards[action->arg[0]];

    event->type = rh_sm_event_of_card(card);
    event->card = action->arg[0];
    event->square = action->arg[1];
    event->shape = action->arg[2];
    event->train = card->train;
    if (card->kind == RH_SM_CARD_MODIFIER && !rh_sm_card_takes_square(card))
        event->square = RH_SM_OFFICE_SQUARE;
    if (card->kind == RH_SM_CARD_TRAIN) {
        event->rng = state->rng;
        event->roll = rh_sm_roll(&event->rng);
        event->stage = rh_sm_free_stage(state, event->roll);
    }
}

static void work(const RhSmState *state, int site, RhSmEvent *event)
{
    const RhSmSquare *square = &state->offices[state->seat].squares[site];

    event->square = site;
    event->car = square->cars[rh_sm_facility_car(state->rules, square)];
    if (square->facility.step + 1 < RH_SM_WORK_STEPS) {
        event->count = square->facility.step + 1;
        return;
    }
    event->type = RH_SM_EV_FINISHED;
    event->car = rh_sm_car_after_work(event->car);
    event->revenue = square->facility.pay;
}

static void serve(const RhSmState *state, gboolean board, RhSmEvent *event)
{
    const RhSmTrain *train =
        rh_sm_train(state, state->offices[state->seat].squares[RH_SM_OFFICE_SQUARE].train);

    g_assert(train);
    event->train = train->id;
    event->square = RH_SM_OFFICE_SQUARE;
    event->car = rh_sm_car_after_work(train->cars[rh_sm_porter_coach(state, state->seat, board)]);
    event->revenue = state->rules->porter_pay;
}

static void rule(const RhSmState *state, RhSmEvent *event)
{
    int leader = RH_SM_NO_TRAIN;

    rh_sm_highball_stop(state, rh_sm_train(state, state->turn.train), &leader);
    event->train = state->turn.train;
    event->other = leader;
}

static void fill_in(const RhSmState *state, const RhAction *action, RhSmEvent *event)
{
    const int first = action->arg[0];

    switch (action->verb) {
    case RH_SM_DO_SWITCH:
    case RH_SM_DO_DRAW:
    case RH_SM_DO_AGENT:
        event->reason = action->verb - RH_SM_DO_SWITCH;
        break;
    case RH_SM_DO_MOVE:
    case RH_SM_DO_DROP:
        switch_train(state, action, event);
        break;
    case RH_SM_DO_HOLD:
        event->train = first;
        break;
    case RH_SM_DO_PLAY:
        play(state, action, event);
        break;
    case RH_SM_DO_DISCARD:
        event->card = first;
        break;
    case RH_SM_DO_STOCK:
        event->square = first;
        event->count = rh_sm_stock_amount(state, state->seat, first);
        break;
    case RH_SM_DO_CLEAR:
        event->square = first;
        event->count = rh_sm_clear_amount(state, state->seat, first);
        break;
    case RH_SM_DO_PLACE:
        event->car = rh_sm_car(first, action->arg[1], rh_sm_next_serial(state));
        G_GNUC_FALLTHROUGH;
    case RH_SM_DO_PASS:
        event->train = state->turn.train;
        break;
    case RH_SM_DO_GRANT:
    case RH_SM_DO_DENY:
        rule(state, event);
        break;
    case RH_SM_DO_WORK:
        work(state, first, event);
        break;
    case RH_SM_DO_DETRAIN:
    case RH_SM_DO_BOARD:
        serve(state, action->verb == RH_SM_DO_BOARD, event);
        break;
    default:
        break;
    }
}

void rh_sm_apply(RhSmState *state, const RhAction *action, GArray *events)
{
    static const guint8 types[RH_SM_VERBS] = {
        [RH_SM_DO_SWITCH] = RH_SM_EV_CHOSE,  [RH_SM_DO_DRAW] = RH_SM_EV_CHOSE,
        [RH_SM_DO_AGENT] = RH_SM_EV_CHOSE,   [RH_SM_DO_END] = RH_SM_EV_ENDED,
        [RH_SM_DO_MOVE] = RH_SM_EV_MOVED,    [RH_SM_DO_DROP] = RH_SM_EV_DROPPED,
        [RH_SM_DO_HOLD] = RH_SM_EV_HELD,     [RH_SM_DO_DISCARD] = RH_SM_EV_DISCARDED,
        [RH_SM_DO_STOCK] = RH_SM_EV_STOCKED, [RH_SM_DO_CLEAR] = RH_SM_EV_CLEARED,
        [RH_SM_DO_PLACE] = RH_SM_EV_PLACED,  [RH_SM_DO_PASS] = RH_SM_EV_PASSED,
        [RH_SM_DO_GRANT] = RH_SM_EV_GRANTED, [RH_SM_DO_DENY] = RH_SM_EV_DENIED,
        [RH_SM_DO_WORK] = RH_SM_EV_WORKED,   [RH_SM_DO_DETRAIN] = RH_SM_EV_DETRAINED,
        [RH_SM_DO_BOARD] = RH_SM_EV_BOARDED,
    };

    if (action->verb == RH_SM_DO_TAKE) {
        take(state, action->arg[0], events);
        return;
    }

    RhSmEvent event = {types[action->verb], .seat = state->seat};

    fill_in(state, action, &event);
    rh_sm_emit(state, &event, events);
}
