/* The score, which follows from the state alone. */
#pragma once

#include "engine/report.h"
#include "games/patience/state/state.h"

enum {
    RH_PT_CASINO_STAKE = 52,
    RH_PT_CASINO_CARD = 5,
    RH_PT_SPIDER_START = 500,
    RH_PT_SPIDER_RUN = 100,
    RH_PT_STREAK_DRAW = 5,
    RH_PT_STREAK_PEAK = 15, /* for each peak, and again for the whole board */
};

int rh_pt_score(const RhPtState *view);

/* How many cards must be played to win, and how many of them still have to be. */
int rh_pt_cards_to_play(const RhPtRules *rules);
int rh_pt_cards_left(const RhPtRules *rules, const RhPtPosition *position);

/* As in RhGame. */
void rh_pt_outcome(const RhState *view, RhOutcome *outcome);
void rh_pt_count(const RhState *view, int seat, RhCounters *counters);
