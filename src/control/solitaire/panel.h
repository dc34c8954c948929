/* The bar under the cards, with the live verdict, and the notice of a dead end. */
#pragma once

#include "control/controller.h"
#include "control/solitaire/referee.h"

void rh_sol_fill_panel(const RhSolReferee *referee, const RhSituation *situation, RhPanel *panel);

/* As in RhController. */
int rh_sol_verdict_delay(const RhSituation *situation);
char *rh_sol_tell_going_back(RhWinnabilityStatus status, guint undone);
