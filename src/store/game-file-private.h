/* What the library needs of a game's file. */
#pragma once

#include "store/game-file.h"
#include "store/game-text.h"

RhGameText *rh_game_file_get_text(RhGameFile *self);
RhDocument *rh_game_file_get_document(RhGameFile *self);
