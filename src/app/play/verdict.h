/* Keeps the situation's live verdict, which the host works out, and goes back to where the game
 * could be won. */
#pragma once

#include "app/play/sender.h"

typedef struct RhVerdictWatch RhVerdictWatch;

RhVerdictWatch *rh_verdict_watch_new(RhDesk *desk, RhSender *sender);
void rh_verdict_watch_free(RhVerdictWatch *self);

/* The desk has been refreshed. It asks again once the automatic moves are over. */
void rh_verdict_watch_hear(RhVerdictWatch *self, RhNews news);

/* Undoes to the last winnable position, or says why not. */
void rh_verdict_watch_go_back(RhVerdictWatch *self);

/* Asks whether the game can still be won, without the controller's delay. */
void rh_verdict_watch_ask(RhVerdictWatch *self);
