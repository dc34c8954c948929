/* Station Master's achievements, weekly goals and daily challenge. */
#pragma once

#include "engine/career.h"

extern const RhCareer rh_sm_career;
