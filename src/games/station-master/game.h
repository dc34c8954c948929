/* Station Master, a game of railroad switching. */
#pragma once

#include "engine/game.h"
#include "games/station-master/content/catalogue.h"
#include "games/station-master/state/knowledge.h"
#include "games/station-master/wording/results.h"

extern const RhGame rh_sm_game;
