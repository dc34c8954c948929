/* The positions that wait to be expanded. Several orders take turns at choosing the next, so that
 * each gets the search out of the others' blind alleys. */
#pragma once

#include "games/spellgrid/solver/store.h"

typedef struct RhSgFrontier RhSgFrontier;

typedef struct {
    RhSgNode node;
    guint16 turns; /* from the root */
} RhSgLead;

typedef enum {
    RH_SG_ANY_WIN,
    RH_SG_SHORT_WIN, /* in one order: by the turns so far plus the estimate */
} RhSgAim;

RhSgFrontier *rh_sg_frontier_new(RhSgAim aim);
void rh_sg_frontier_free(RhSgFrontier *frontier);

/* `state` is the lead's position, and `parent` the one that it came from. */
void rh_sg_frontier_add(RhSgFrontier *frontier, RhSgLead lead, int estimate, const RhSgState *state,
                        const RhSgState *parent);

/* Gives every lead once, and then FALSE. */
gboolean rh_sg_frontier_take(RhSgFrontier *frontier, RhSgLead *lead);

/* Whether it has reached its limit of memory, so that the search must end. */
gboolean rh_sg_frontier_is_full(const RhSgFrontier *frontier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSgFrontier, rh_sg_frontier_free)
