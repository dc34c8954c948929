/* Checks on the solver's lines, which are arrays of RhKlMove. */
#pragma once

#include "games/klondike/state/position.h"

GArray *rh_kl_test_line_new(void);

/* Whether every move is legal and the last one wins. */
gboolean rh_kl_test_line_wins(const RhKlPosition *start, const GArray *line);
