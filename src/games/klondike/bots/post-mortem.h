/* Why a move lost the game, in words that a player can check. */
#pragma once

#include "games/klondike/bots/solving.h"
#include "games/klondike/wording/words.h"

extern const RhCause rh_kl_causes[];

/* `played` loses from `state`, and `better` wins. Sets the judgement's reason, which names only
 * cards that the player had seen, its cause, and its better line, which runs far enough to show the
 * point. */
void rh_kl_post_mortem(RhKlOracle *oracle, const RhKlState *state, RhKlMove played,
                       const RhKlWay *better, RhJudgement *judgement);
