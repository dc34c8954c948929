/* A breadth-first search that shares nothing with the solver. It prunes nothing, and keeps apart
 * positions that differ in any facing or in the order of play. */
#pragma once

#include "games/spellgrid/game.h"

typedef struct {
    RhVerdict verdict;
    guint length; /* of a shortest win; without a verdict, no win is shorter than this */
} RhSgPlainAnswer;

RhSgPlainAnswer rh_sg_plain_search(const RhSgState *root, guint max_positions);
