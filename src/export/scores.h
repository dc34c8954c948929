/* The scoreboard, for the renderer. */
#pragma once

#include "engine/setup.h"
#include "export/reel.h"

/* An atom: {"label", "moment", "idle", "seats": [{"name", "score", "you", "winner", "toAct"}…]}.
 * It is idle, and not worth showing, in an exercise until something is scored. */
int rh_reel_add_scores(RhReel *reel, const RhSetup *setup, const RhAudience *audience,
                       const RhState *view, const RhOutcome *outcome, int viewer);
