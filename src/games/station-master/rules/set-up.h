/* The events that lay the table out, and the shuffles and rolls that they share with play. */
#pragma once

#include "games/station-master/state/state.h"

void rh_sm_set_up(RhSmState *state, RhRng rng, GArray *events);

static inline int rh_sm_roll(RhRng *rng)
{
    return (int)rh_rng_below(rng, RH_SM_DIE) + 1;
}

/* Emits the shuffling of these cards into a new deck. */
void rh_sm_emit_shuffle(RhSmState *state, const gint8 *cards, int count, RhRng rng, GArray *events);
