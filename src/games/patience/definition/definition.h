/* Reads a game's file. The whole of it is the content that a saved game keeps, so that a later
 * change to the file leaves that game as it was. */
#pragma once

#include "engine/options.h"
#include "games/patience/state/rules.h"

/* The member that holds the text of a position to start from, in place of a deal. */
#define RH_PT_BOARD_KEY "board"

/* Options that were given override the fields of their names, and the others are settled from
 * them. The error names the field. */
gboolean rh_pt_rules_read(JsonNode *content, RhOptions *options, RhPtRules *rules, GError **error);
