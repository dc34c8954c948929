/* What the files of the rules share with each other, and with nobody else. */
#pragma once

#include "games/station-master/game.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"

/* Folds an event given as designated members: RH_SM_EMIT(state, events, RH_SM_EV_HELD, .seat = 0)
 */
#define RH_SM_EMIT(state, events, ...) rh_sm_emit((state), &(RhSmEvent){__VA_ARGS__}, (events))

/* ---- routes.c ---- */

/* Fills in the heading and the cars of a route whose squares are given. FALSE if the train cannot
 * take it. */
gboolean rh_sm_route_trace(const RhSmState *view, const RhSmTrain *train, RhSmRoute *route);

/* ---- sites.c ---- */

/* The Stage that a train gets on the timetable for a roll, or 0 if none is free. */
int rh_sm_free_stage(const RhSmState *view, int roll);

/* Whether a card that takes no square can be played by a seat. */
gboolean rh_sm_card_playable(const RhSmState *view, int seat, int card);

gboolean rh_sm_card_has_shape(const RhSmCard *card, int shape);

/* Whether there is a card at RH_SM_FROM_DECK, discards included, or at a face-up place. */
gboolean rh_sm_can_take(const RhSmState *view, int place);

/* The most cars that a train could drop on one side. */
int rh_sm_droppable(const RhSmState *view, const RhSmTrain *train, RhSmSide side);

/* How many loads or passengers stocking a square would add, and clearing it would remove. */
int rh_sm_stock_amount(const RhSmState *view, int seat, int square);
int rh_sm_clear_amount(const RhSmState *view, int seat, int square);

/* ---- check*.c ---- */

/* Whether the verb exists, and every argument is of the kind that it takes. */
gboolean rh_sm_action_well_formed(const RhSmRules *rules, const RhAction *action);

/* These take a well-formed action of the phase at hand. */
gboolean rh_sm_check_switch(const RhSmState *view, const RhAction *action, RhRefusal *why);
gboolean rh_sm_check_draw(const RhSmState *view, const RhAction *action, RhRefusal *why);

/* ---- phases.c: how one phase leads to the next, as part of `fold` ---- */

/* The timetable train that must be called now, or RH_SM_NO_TRAIN. */
int rh_sm_call_due(const RhSmState *view);
gboolean rh_sm_fedora_due(const RhSmState *view);
gboolean rh_sm_floor_reached(const RhSmState *view);

/* Why the game must end now, if it must. */
RhSmEnding rh_sm_ending_due(const RhSmState *view);

static inline int rh_sm_to_act(const RhSmState *view)
{
    if (view->turn.refill || (view->rules->scenario && rh_sm_ending_due(view)))
        return RH_NO_SEAT;
    return view->seat;
}

void rh_sm_pause(RhSmState *state, RhSmPhase phase);
void rh_sm_continue_calls(RhSmState *state);
void rh_sm_continue_make_up(RhSmState *state, int seat);
void rh_sm_end_train_turn(RhSmState *state);
void rh_sm_end_seat_turn(RhSmState *state);

/* ---- fold-*.c: each takes the events of one part of the game ---- */

gboolean rh_sm_fold_cards(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_switch(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_make_up(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_mainline(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_work(RhSmState *state, const RhSmEvent *event);

/* The event that playing a card gives. */
static inline RhSmEventType rh_sm_event_of_card(const RhSmCard *card)
{
    static const RhSmEventType types[RH_SM_CARD_KINDS] = {
        [RH_SM_CARD_TRACK] = RH_SM_EV_LAID,       [RH_SM_CARD_TURNOUT] = RH_SM_EV_LAID,
        [RH_SM_CARD_SHIPPER] = RH_SM_EV_BUILT,    [RH_SM_CARD_RECEIVER] = RH_SM_EV_BUILT,
        [RH_SM_CARD_UPGRADE] = RH_SM_EV_UPGRADED, [RH_SM_CARD_MODIFIER] = RH_SM_EV_IMPROVED,
        [RH_SM_CARD_TRAIN] = RH_SM_EV_SCHEDULED,  [RH_SM_CARD_EXTRA] = RH_SM_EV_ORDERED,
    };

    return types[card->kind];
}

/* A car once it has been loaded or unloaded. */
static inline RhSmCar rh_sm_car_after_work(RhSmCar car)
{
    return (RhSmCar)((car ^ RH_SM_CAR_LOADED) | RH_SM_CAR_WORKED);
}

/* The outermost `count` cars on one side of a train, from west to east. */
static inline const RhSmCar *rh_sm_outermost(const RhSmTrain *train, RhSmSide side, int count)
{
    return train->cars + (side == RH_SM_WEST ? 0 : train->car_count - count);
}

/* Whether an event lists exactly these cars. */
static inline gboolean rh_sm_lists_cars(const RhSmEvent *event, const RhSmCar *cars, int count)
{
    return event->car_count == count && memcmp(event->cars, cars, count * sizeof *cars) == 0;
}

static inline void rh_sm_list_cars(RhSmEvent *event, const RhSmCar *cars, int count)
{
    event->car_count = (guint8)count;
    memcpy(event->cars, cars, count * sizeof *cars);
}

static inline gboolean rh_sm_within(int value, int min, int max)
{
    return value >= min && value <= max;
}

static inline RhSmTrain *rh_sm_train_to_edit(RhSmState *state, int id)
{
    return (RhSmTrain *)rh_sm_train(state, id);
}

static inline void rh_sm_earn(RhSmOffice *office, RhSmSource source, int amount)
{
    office->revenue += amount;
    office->tally.revenue[source] += amount;
}

/* ---- set-up.c ---- */

void rh_sm_blank(const RhSmRules *rules, RhSmState *state);
void rh_sm_set_up(RhSmState *state, RhRng rng, GArray *events);

static inline int rh_sm_roll(RhRng *rng)
{
    return (int)rh_rng_below(rng, RH_SM_DIE) + 1;
}

/* Emits the shuffling of these cards into a new deck. */
void rh_sm_emit_shuffle(RhSmState *state, const gint8 *cards, int count, RhRng rng, GArray *events);

static inline int rh_sm_top_card(const RhSmState *state)
{
    return state->cards.deck[state->cards.deck_count - 1];
}

/* ---- advance.c ---- */

/* Emits the next automatic event. FALSE if a seat must decide, or the game is over. */
gboolean rh_sm_advance_once(RhSmState *state, GArray *events);

/* ---- describe-grid.c ---- */

/* Draws a seat's Office Area in letters. */
void rh_sm_describe_grid(const RhSmState *view, int seat, GString *text);

/* A car on the text board: its type's initial, a capital if it is loaded. */
char rh_sm_car_letter(RhSmCar car);

/* ---- The rest of the game's table ---- */

const char *rh_sm_audit(const RhSmState *state);
void rh_sm_redact(int viewer, RhSmEvent *event);

/* Whether an event names just the cards that it shows a view's viewer, and they can be where it
 * finds them. A bot's own guesses, which draw unknown cards, do not pass. */
gboolean rh_sm_shows_its_cards(const RhSmState *view, const RhSmEvent *event);

gboolean rh_sm_parse_action(const RhSmRules *rules, const char *const *words, RhAction *action,
                            RhRefusal *why);
void rh_sm_format_action(const RhSmRules *rules, const RhAction *action, GString *text);
void rh_sm_narrate(const RhSmState *view, const RhSmEvent *event, const RhAudience *audience,
                   RhRemark *remark);
void rh_sm_blocked(const RhSmState *view, const RhAudience *audience, GArray *remarks);
void rh_sm_describe(const RhSmState *view, const RhAudience *audience, GString *text);
void rh_sm_result(const RhSmState *view, const RhAudience *audience, RhRemark *remark);
void rh_sm_count(const RhSmState *view, int seat, RhCounters *counters);
