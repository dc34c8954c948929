/* SpellGrid's own levels. */
#pragma once

#include "engine/levels.h"

extern const RhCourse rh_sg_courses[];

/* The one with this id, or NULL. */
const RhLevel *rh_sg_find_level(const char *id);

/* The daily puzzles are no part of a course. They are numbered from 1, and the first is a Monday's.
 */
#define RH_SG_DAILY_PREFIX "daily-"
enum { RH_SG_DAILIES = 182 };
