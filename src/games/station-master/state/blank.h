/* The table before anything is laid out. */
#pragma once

#include "games/station-master/state/state.h"

/* Makes zeroed memory that state. */
void rh_sm_blank(const RhSmRules *rules, RhSmState *state);

/* Lists the deck in catalogue order, copies together. */
void rh_sm_list_deck(const RhSmRules *rules, gint8 *cards);
