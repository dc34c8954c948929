/* Positions as fc-solve and PySolFC write them: a pile a line, deepest card first, with optional
 * lines that start with "Foundations:", "Freecells:", "Reserve:" and "Talon:" or "Stock:". */
#pragma once

#include "games/patience/state/rules.h"

/* The error names the line or the card at fault. */
gboolean rh_pt_board_read(const RhPtRules *rules, const char *text, RhPtDeal *deal, GError **error);

typedef struct {
    char *name; /* from a line such as "# 617" before it, or NULL */
    char *text;
} RhPtBoardText;

/* Cuts a file of boards into an array of RhPtBoardText, which frees what they hold. */
GArray *rh_pt_boards_split(const char *text, int cards_each);
