/* The rival: a game's strongest bot, playing every seat with the same shuffles. */
#pragma once

#include "engine/setup.h"

const RhBot *rh_review_rival(const RhGame *game);

/* This sets the generator of `search`, so the answer is always the same. */
RhOutcome rh_review_play_rival(const RhSetup *setup, RhSearch *search);
