#pragma once

#include "games/spellgrid/game.h"

/* Whether every action is legal, and the last one wins. */
gboolean rh_sg_line_wins(const RhState *from, const RhActions *line);
