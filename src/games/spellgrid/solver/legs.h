/* Where a lone YOU object can walk while nothing else stirs, so that a search may skip the steps.
 *
 * A *leg* is either an action, or a walk and then one step that does more than walk. The second
 * kind is an RhAction only for storage: the rules do not know it. */
#pragma once

#include "games/spellgrid/seams/state.h"
#include "games/spellgrid/solver/cells.h"

typedef struct {
    int walker; /* its index among the objects */
    int count;  /* of the tiles that it can reach; 0 if the position has no such walker */
    RhSgCells cells;
    guint16 reached[RH_SG_MAX_CELLS]; /* nearest first */
    guint16 steps[RH_SG_MAX_CELLS];   /* to each cell */
    guint8 ground[RH_SG_MAX_CELLS];
} RhSgWalk;

/* Must come before the others, which take the same position. It overwrites `scratch`. */
void rh_sg_walk_survey(RhSgWalk *walk, const RhSgState *state, RhSgState *scratch);

/* Adds legs such that, if any line wins, one that starts with such a leg does. */
void rh_sg_walk_list_legs(const RhSgWalk *walk, const RhSgState *state, RhActions *legs);

/* Puts the walker where it would be put in any position that differs only by a walk. */
void rh_sg_walk_go_home(const RhSgWalk *walk, RhSgState *state);

/* How many turns a leg takes, or 0 if its tile is out of reach. */
int rh_sg_walk_measure(const RhSgWalk *walk, const RhAction *leg);

/* As rh_sg_take_turn(), for a leg within reach. */
gboolean rh_sg_walk_play(const RhSgWalk *walk, RhSgState *state, const RhAction *leg);

/* Adds the actions of a leg within reach. */
void rh_sg_walk_spell_out(const RhSgWalk *walk, const RhAction *leg, RhActions *line);
