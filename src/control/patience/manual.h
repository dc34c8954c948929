/* A patience's rules page, written from its rules. */
#pragma once

#include "control/manual.h"
#include "engine/game.h"

void rh_pt_write_manual(const RhGame *game, RhManual *manual);
