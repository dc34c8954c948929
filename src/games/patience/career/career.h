/* What each game brings to the player's progress. */
#pragma once

#include "engine/career.h"
#include "games/patience/definition/index.h"

/* Free it with g_free(). */
RhCareer *rh_pt_career_new(const RhPtEntry *entry);
