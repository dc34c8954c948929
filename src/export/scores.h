/* The scoreboard, for the renderer. */
#pragma once

#include "engine/setup.h"
#include "export/reel.h"

/* An atom: {"label", "moment", "seats": [{"name", "score", "you", "winner", "toAct"}…]}. */
int rh_reel_add_scores(RhReel *reel, const RhSetup *setup, const RhAudience *audience,
                       const RhState *view, const RhOutcome *outcome);
