/* A patience's rules, for the card table. */
#pragma once

#include "control/solitaire/referee.h"

extern const RhSolReferee rh_pt_referee;
