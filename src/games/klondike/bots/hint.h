/* Hints. They are chosen with every card known, and worded with only the cards seen. */
#pragma once

#include "engine/search.h"

/* As in RhGame. A plan is either draws or moves, and ends where a new card shows. */
void rh_kl_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason);
