/* What is worth telling a player who has just earned something. */
#pragma once

#include "progress/standing.h"

/* An array of RhRemark: achievements, dailies and weekly goals that are met, and a new level. */
GArray *rh_news_between(const RhStanding *before, const RhStanding *after);
