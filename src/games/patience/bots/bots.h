/* The family's bots. Neither sees a hidden card. */
#pragma once

#include "engine/bot.h"
#include "games/patience/bots/ways.h"

/* Takes the way forward that looks best. */
extern const RhBot rh_pt_greedy_bot;

/* Plays the solver's win once every card is known. Until then it takes the way that leaves a win in
 * most shuffles of the unseen cards. */
extern const RhBot rh_pt_planner_bot;

/* The planner's choice where it has no win to play. FALSE if no way is found. */
gboolean rh_pt_choose_way(const RhPtState *view, const RhSearch *search, RhPtWay *way);
