/* Takes the detours out of a winning line. */
#pragma once

#include "games/patience/solver/effort.h"

/* Moves cards straight to where they were going, wherever two moves can become one. It costs about
 * as much as playing the line. */
void rh_pt_line_straighten(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line);

/* The same until nothing changes, and also cuts across wherever one move reaches a later position
 * of the line, and drops moves that it wins without. */
void rh_pt_line_shorten(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line);
