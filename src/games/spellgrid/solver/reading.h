/* Rules other than those in force: the ones that a board might spell. */
#pragma once

#include "games/spellgrid/grid/grid.h"

/* Adds every rule that some choice of one word a tile spells. `words` is in reading order. */
void rh_sg_read_choices(const RhSgGrid *grid, const RhSgWordSet *words, RhSgRulebook *book);

/* All that a book says of a kind with one verb. */
RhSgWordSet rh_sg_said_of(const RhSgRulebook *book, int kind, RhSgVerb verb);

int rh_sg_count_rules(const RhSgRulebook *book);
