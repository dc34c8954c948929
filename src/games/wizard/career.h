/* Wizard's achievements and goals. */
#pragma once

#include "engine/career.h"

extern const RhCareer rh_wz_career;
