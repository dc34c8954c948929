/* When sending a card to a foundation provably cannot turn a winnable game into a lost one: when
 * whatever could lie on it has gone up, or could go up instead. It needs no hidden card. */
#pragma once

#include "games/patience/state/moves.h"

enum { RH_PT_ANY_LAG = 2 * RH_PT_RANKS };

/* A card is safe if the foundations lag no further than this behind it. Its own suit's, where there
 * are several, may lag by 1. */
typedef struct {
    int same_colour;
    int other_colour;
} RhPtLag;

/* Whether every foundation is built from the base rank to the last, one rank at a time. */
gboolean rh_pt_has_plain_foundations(const RhPtRules *rules);

/* Two tests for plain foundations, of which either is enough. FALSE if the game has none. */
gboolean rh_pt_safe_lags(const RhPtRules *rules, RhPtLag lags[2]);

/* Whether the top card of a place can go up now, and is safe there. */
gboolean rh_pt_is_safe(const RhPtRules *rules, const RhPtPosition *position, int place);
