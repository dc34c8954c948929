/* A game's rules in the player's language, written from the rules that it is played by. */
#pragma once

#include "games/patience/state/rules.h"

typedef struct {
    const char *heading;
    GPtrArray *sentences; /* of plain text; at least one */
} RhPtSection;

/* An array of RhPtSection that frees what they hold. */
GArray *rh_pt_rules_page(const RhPtRules *rules);
