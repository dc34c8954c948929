/* The planner under a limit on passes, where it cannot afford to look through the stock first. */
#pragma once

#include "engine/search.h"
#include "games/klondike/state/state.h"

/* Appends RhKlMove items, or none if no move makes progress. It reads no unseen card. */
void rh_kl_plan_thriftily(const RhKlState *view, RhSearch *search, GArray *line);
