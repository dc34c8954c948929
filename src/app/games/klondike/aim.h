/* Where dragged cards would land. */
#pragma once

#include "draw/klondike/painter.h"

/* The nearest place that takes `card`, dragged by `offset`; or RH_KL_NOWHERE if it touches none or
 * is still nearer to where it came from. A pile is its whole column, and the four foundations are
 * one place. */
int rh_kl_aim(const RhKlState *view, const RhFrame *frame, RhKlCard card, RhPoint offset);
