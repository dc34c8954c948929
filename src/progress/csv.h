/* The results as a spreadsheet. */
#pragma once

#include "progress/standing.h"

/* RFC 4180 in UTF-8 with a byte-order mark, one result a row. `titles` maps a result's id to the
 * name that the player gave the game, and may be NULL. No text can become a formula. */
GString *rh_results_to_csv(const RhStanding *standing, GHashTable *titles);
