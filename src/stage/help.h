/* Hints and verdicts for a sitting. */
#pragma once

#include "stage/sitting.h"

void rh_help_ask_hint(RhSitting *sitting);
void rh_help_play_hint(RhSitting *sitting);

/* Whether the game can still be won. If that has been asked already, the answer is overdue. */
void rh_help_ask_verdict(RhSitting *sitting);

void rh_help_go_back_to_winnable(RhSitting *sitting);
