/* Solving one position for `solve`, on any thread. */
#pragma once

#include "engine/game.h"

/* The line to print, as JSON or as text. A search is given up after `seconds` of CPU time. A win is
 * played out in `state` to check it. */
char *rh_solution_line(const RhGame *game, RhState *state, const char *id, double seconds,
                       gboolean json);
