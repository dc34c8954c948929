/* Klondike. docs/rules/klondike.md has the rules. */
#pragma once

#include "games/listing.h"

extern const RhGame rh_kl_game;

RhListing rh_kl_describe_game(const RhGame *game);
