/* Keeps a search within its budget, and asks now and then whether it has been stopped. */
#pragma once

#include "engine/search.h"
#include "games/spellgrid/seams/state.h"

typedef struct {
    const RhSearch *search;
    guint64 left; /* turns */
    int until_poll;
    gboolean stopped;
} RhSgEffort;

/* The whole budget of a search. */
RhSgEffort rh_sg_effort_of(const RhSearch *search);

/* Pays for trying so many turns in a position. FALSE if the search must end instead. */
gboolean rh_sg_effort_spend(RhSgEffort *effort, const RhSgState *state, guint turns);

/* Pays for what made a turn dearer than most, a long chain or a crowd, by the state after it. */
void rh_sg_effort_settle(RhSgEffort *effort, const RhSgState *after);

/* For work on a position that tries no turn. */
gboolean rh_sg_effort_is_stopped(RhSgEffort *effort, const RhSgState *state);

/* Sets aside at most so many turns for one stage. Give back what it leaves. */
RhSgEffort rh_sg_effort_lend(RhSgEffort *effort, guint64 turns);
void rh_sg_effort_give_back(RhSgEffort *effort, const RhSgEffort *share);
