/* Works out what follows from a game's fields, and whether they make a game. */
#pragma once

#include "games/patience/state/rules.h"

/* `rules` has its fields, `ranks`, and what the file says of each pile and of the first `starts`
 * foundations. The error names the fields at fault. */
gboolean rh_pt_rules_settle(RhPtRules *rules, int piles, int starts, GError **error);
