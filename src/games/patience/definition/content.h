/* A game's content is its file, perhaps with a board to start from. */
#pragma once

#include "engine/options.h"
#include "games/patience/definition/index.h"

/* As RhContent's `read`. The text is a board; or, for the player's own game, a file of rules. */
JsonNode *rh_pt_content_read(const RhPtEntry *entry, const char *text, GError **error);

JsonNode *rh_pt_content_without_board(JsonNode *content);

/* As RhSolver's `read_problems`: one for each board of the text. */
void rh_pt_content_read_problems(const RhPtEntry *entry, const char *text, GArray *problems);
