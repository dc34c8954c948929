/* SpellGrid's own levels. */
#pragma once

#include "engine/levels.h"

extern const RhCourse rh_sg_courses[];

/* The one with this id, or NULL. */
const RhLevel *rh_sg_find_level(const char *id);
