/* How to bring a deed about from where a player's attempt stands. Each adds to the detail and the
 * pieces of a remark, and takes that position as the view `now`. */
#pragma once

#include "engine/report.h"
#include "games/station-master/bots/account.h"

/* For a deed of the line `better`, which starts in the view `start`. */
void rh_sm_give_clue(const RhSmState *now, const RhSmState *start, const RhSmLine *better,
                     const RhSmDeed *deed, RhRemark *clue);

/* For a deed that is to be avoided. */
void rh_sm_warn_of(const RhSmState *now, const RhSmDeed *deed, RhRemark *clue);
