/* The last choice of a round: which of two cards to play, and which to keep for the last trick. */
#pragma once

#include "games/wizard/state.h"

/* `action`, unless it plays a card that the other one dominates; then the other.
 *
 * A card dominates if it scores at least as well in every deal that fits the view, and better in
 * some, when the other seats play against this one. If the cards tie in every deal, the same is
 * asked of the other seats playing for it. */
RhAction rh_wz_endgame_amend(const RhWzState *view, RhAction action);
