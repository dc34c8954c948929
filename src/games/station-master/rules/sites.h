/* Where things can be played, dropped, stocked and cleared. state/actions.h has the rest. */
#pragma once

#include "games/station-master/state/actions.h"

/* The Stage that a train gets on the timetable for a roll, or 0 if none is free. */
int rh_sm_free_stage(const RhSmState *view, int roll);

/* Whether a card that takes no square can be played by a seat. */
gboolean rh_sm_card_playable(const RhSmState *view, int seat, int card);

/* Whether there is a card at RH_SM_FROM_DECK, discards included, or at a face-up place. */
gboolean rh_sm_can_take(const RhSmState *view, int place);

/* The most cars that a train could drop on one side. */
int rh_sm_droppable(const RhSmState *view, const RhSmTrain *train, RhSmSide side);

/* How many loads or passengers stocking a square would add, and clearing it would remove. */
int rh_sm_stock_amount(const RhSmState *view, int seat, int square);
int rh_sm_clear_amount(const RhSmState *view, int seat, int square);
