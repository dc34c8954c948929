/* The rival: a game's strongest bot, playing every seat with the same shuffles. Any thread may call
 * these. They set the generator of `search`, so the answer is always the same. */
#pragma once

#include "engine/setup.h"

const RhBot *rh_review_rival(const RhGame *game);

RhOutcome rh_review_play_rival(const RhSetup *setup, RhSearch *search);

/* Plays a whole state on, and adds the actions to `line`. It goes to the end of the game; or, given
 * the state at which a better line started, until that has paid off. */
void rh_review_play_on(const RhSetup *setup, RhState *state, const RhState *start, RhSearch *search,
                       RhActions *line);
