/* What the cards may yet do to the board. */
#pragma once

#include "games/spellgrid/seams/state.h"

typedef struct {
    RhSgWordSet words;
    RhSgWordSet minion_nouns;
    gboolean casts;
    gboolean disturbs; /* a minion may be hurt, or have another summoned onto its tile */
} RhSgYield;

/* Leaves out cards that cost too much, since mana never refills, and Arrivals that are past. */
RhSgYield rh_sg_yield_of_cards(const RhSgState *state);
