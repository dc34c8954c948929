/* The patience family: one engine, and a game for each file of data/patience. */
#pragma once

#include "games/listing.h"
#include "games/patience/definition/index.h"

/* Adds every RhGame of the family, as an RhGameSource lists them. It reads no game's file. */
void rh_pt_list_games(GPtrArray *games);

/* For a game of this family only. */
RhListing rh_pt_describe_game(const RhGame *game);
const RhPtEntry *rh_pt_game_entry(const RhGame *game);
