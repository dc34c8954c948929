/* Klondike's rules page. */
#pragma once

#include "control/manual.h"
#include "engine/game.h"

void rh_kl_write_manual(const RhGame *game, RhManual *manual);
