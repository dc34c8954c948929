/* Chooses the arrangement of a table that suits a size. */
#pragma once

#include "draw/solitaire/plan.h"

/* Gives a plan that has its table, hand and indices the arrangement with the largest cards, leaning
 * to the game's own. It depends on the form alone. Returns the width of a card, in pixels. */
double rh_sol_fit_choose(RhSolPlan *plan, RhPoint size, gboolean miniature);

/* Spreads a chosen plan over the size. Returns the width of a card, which is less than `width` only
 * while a pile is longer than the form allows for. */
double rh_sol_fit_spread(RhSolPlan *plan, RhPoint size, double width, gboolean miniature);
