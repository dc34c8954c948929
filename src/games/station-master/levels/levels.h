/* The lessons and the switching puzzles. */
#pragma once

#include "engine/levels.h"
#include "engine/report.h"
#include "games/station-master/rules/scenario.h"

extern const RhCourse rh_sm_courses[];

/* The content for a level's file: the default catalogue with the level's position and goal, so
 * that the file still replays after the level is changed. */
JsonNode *rh_sm_level_content(const char *id, GError **error);

/* The scenario of a level, from such content. */
RhSmScenario *rh_sm_level_load(const RhSmRules *rules, const char *id, JsonNode *content,
                               GError **error);
