/* Klondike. docs/rules/klondike.md has the rules. */
#pragma once

#include "engine/game.h"

extern const RhGame rh_kl_game;
