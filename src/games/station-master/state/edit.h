/* The writes that keep a state's summaries and counts true, for `fold` and for preparing a
 * scenario. They check nothing: the caller sees that there is room, and that things exist. */
#pragma once

#include "games/station-master/state/state.h"

/* Puts Track or a Turnout on a square, as its shape says, or empties it with the shape 0. */
void rh_sm_lay(RhSmOffice *office, int square, int shape);

/* Puts a Facility on a square, with a shipper's box full. */
void rh_sm_build(const RhSmRules *rules, RhSmOffice *office, int square, int card);

/* Sets how many steps a Facility has done on its car, and so its lock. */
void rh_sm_set_step(RhSmOffice *office, int square, int step);

/* The serial number that the next car out of the Yard gets. */
int rh_sm_next_serial(const RhSmState *state);

/* Takes a car out of the Division Yard. It must then be stood or coupled. */
RhSmCar rh_sm_yard_take(RhSmState *state, RhSmCarType type, gboolean loaded);

/* Stands a car next to the train on a square, on that side. With no train there, it goes west of
 * the other cars. */
void rh_sm_stand_car(RhSmOffice *office, int square, RhSmSide side, RhSmCar car);

/* Adds a car at one end of a train. */
void rh_sm_couple(RhSmTrain *train, RhSmSide side, RhSmCar car);

/* Gives a train a tray, at its starting Division Point. Earlier pointers to trains go stale. */
RhSmTrain *rh_sm_add_train(RhSmState *state, int id, int called);

/* Puts a train somewhere. `square` is RH_SM_NONE outside an Office Area. Cars that stand there
 * are east of it. */
void rh_sm_put_train(RhSmState *state, RhSmTrain *train, int position, int square);

/* Frees a train's tray, and sends its cars to the Classification Yard. Pointers go stale. */
void rh_sm_remove_train(RhSmState *state, int id);

/* Calls a train, to wait for a tray. */
void rh_sm_call_train(RhSmState *state, int id);

/* Adds a card to a hand; `shown` if every seat sees which. */
void rh_sm_hand_add(RhSmHand *hand, int card, gboolean shown);

/* Takes one copy of a card out of a hand, or out of the deck. FALSE if there is none. */
gboolean rh_sm_hand_remove(RhSmHand *hand, int card);
gboolean rh_sm_deck_remove(RhSmCards *cards, int card);

/* Starts a phase in which `seat` decides, with all that its turn allows. */
void rh_sm_begin_turn(RhSmState *state, RhSmPhase phase, int seat);

static inline RhSmTrain *rh_sm_train_to_edit(RhSmState *state, int id)
{
    return (RhSmTrain *)rh_sm_train(state, id);
}

static inline void rh_sm_earn(RhSmOffice *office, RhSmSource source, int amount)
{
    office->revenue += amount;
    office->tally.revenue[source] += amount;
}
