/* Walking to a tile that the player points at. */
#pragma once

#include "games/spellgrid/seams/state.h"

/* The first object that is YOU, or NULL. */
const RhSgObject *rh_sg_walker(const RhSgState *state);

/* Adds a short walk that brings that object to a tile, and on the way pushes, destroys and wins
 * nothing. For a tile beside it, it adds the one step that way, whatever that does. */
void rh_sg_walk_to(const RhSgState *state, int x, int y, RhActions *steps);
