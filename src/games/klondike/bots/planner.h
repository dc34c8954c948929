/* The strongest bot. docs/klondike-solver.md says how it plays. */
#pragma once

#include "engine/bot.h"

/* Every plan shows a new card, sends up a safe one or wins, so it cannot go round in circles. It
 * gives up when no card can be turned any more. A budget is in nodes for one plan. */
extern const RhBot rh_kl_planner_bot;
