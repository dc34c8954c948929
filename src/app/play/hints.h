/* Hints: the request to the host, and the card that gives the reason. */
#pragma once

#include "app/play/panel-view.h"
#include "app/play/sender.h"

typedef struct RhHints RhHints;

/* The card goes in `place` if there is a sidebar, and otherwise over the bar in `foot`. */
RhHints *rh_hints_new(RhDesk *desk, RhSender *sender, RhPanelView *panel, AdwBin *place,
                      GtkGrid *foot);
void rh_hints_free(RhHints *self);

/* While bots are to act, it is asked for when the turn comes. */
void rh_hints_ask(RhHints *self);

/* Shows a plan on the board with its reason, and offers to play it. What is picked stays so. */
void rh_hints_advise(RhHints *self, const RhActions *plan, const RhRemark *reason);

/* Gives up any hint that has been asked for and has yet to come. */
void rh_hints_withdraw(RhHints *self);

/* Takes away the card and the plan, and drops any request that has been sent. Draws nothing. */
void rh_hints_drop(RhHints *self);
