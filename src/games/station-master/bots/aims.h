/* A better turn as the goals of an exercise. */
#pragma once

#include "engine/tutor.h"

/* The tutor's `list_aims`. */
void rh_sm_list_aims(const RhState *state, const RhExercise *exercise, RhTurnAims *aims);
