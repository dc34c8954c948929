/* Picks dead positions out of a search. The proof costs as much as many turns, so it is not tried
 * again on a position much like one where it has failed. */
#pragma once

#include "games/spellgrid/seams/state.h"
#include "games/spellgrid/solver/tiles.h"

enum { RH_SG_SIEVE_SLOTS = 1 << 12 };

typedef struct {
    RhSgTiles solid; /* in every position that follows from the first */
    RhSgTiles snags; /* beside those or on the edge, where a text can get stuck */
    guint32 hopeful[RH_SG_SIEVE_SLOTS];
} RhSgSieve;

void rh_sg_sieve_init(RhSgSieve *sieve, const RhSgState *root);

/* TRUE is a proof that no line wins. */
gboolean rh_sg_sieve_is_dead(RhSgSieve *sieve, const RhSgState *state);
