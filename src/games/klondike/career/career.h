/* Klondike's achievements, weekly goals, daily challenge and modes. */
#pragma once

#include "engine/action.h"
#include "engine/career.h"

enum { RH_KL_RUNGS = 36 };

#define RH_KL_OPTION_CARRIED "carried"

enum { RH_KL_MOST_CARRIED = 99999999 };

extern const RhCareer rh_kl_career;

/* The deals of Challenge, easiest first. */
extern const RhRung rh_kl_ladder[RH_KL_RUNGS];

/* As in RhCareer. If `proof` is not NULL, it gets a line that wins and meets the goal. */
void rh_kl_daily(RhDay day, RhDaily *daily, RhActions *proof);
