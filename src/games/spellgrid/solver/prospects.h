/* What can ever happen from a position, found without playing a turn. It errs only towards hope. */
#pragma once

#include "games/spellgrid/seams/state.h"
#include "games/spellgrid/solver/tiles.h"

/* FALSE is a proof that no line wins. */
gboolean rh_sg_may_be_won(const RhSgState *state);

/* Tiles whose one object will always be there, and will always keep everything else out. */
void rh_sg_find_solid_tiles(const RhSgState *state, RhSgTiles *solid);
