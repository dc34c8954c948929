/* The lesson: three rounds with fixed cards, and what the coach says in them. */
#pragma once

#include "games/wizard/state.h"

/* The learner has seat 0, and leads in the first round. */
enum { RH_WZ_LESSON_SEATS = 3, RH_WZ_LESSON_ROUNDS = 3, RH_WZ_LESSON_FIRST_DEALER = 2 };

extern const RhLevels rh_wz_levels;

/* Fills in the hands of a round, counted from 1, and returns the card to turn up. */
int rh_wz_lesson_deal(int number, RhWzSet *hands);

/* As in RhWording. */
gboolean rh_wz_coach(const RhState *view, RhRemark *remark);
