/* The positions that a search has reached, each kept as its difference from the first. Positions
 * that play alike count as one: a facing or an order of play is dropped where no rule can ever read
 * it. They are told apart by 64 bits of hash. */
#pragma once

#include "games/spellgrid/seams/state.h"

typedef struct RhSgStore RhSgStore;

/* A position in a store. Later ones have higher numbers. */
typedef guint32 RhSgNode;

#define RH_SG_ROOT ((RhSgNode)0)
#define RH_SG_NO_NODE G_MAXUINT32

/* `root` must outlive it. */
RhSgStore *rh_sg_store_new(const RhSgState *root);
void rh_sg_store_free(RhSgStore *store);

/* Adds the position that an action led to. RH_SG_NO_NODE if it is there already. */
RhSgNode rh_sg_store_add(RhSgStore *store, const RhSgState *state, RhSgNode parent,
                         const RhAction *action);

/* TRUE the first time for each position, whether or not it was added. It makes no node. */
gboolean rh_sg_store_claim(RhSgStore *store, const RhSgState *state);

/* Whether it has reached its limit of memory, so that the search must end. */
gboolean rh_sg_store_is_full(const RhSgStore *store);

/* The node that was added after this one, or RH_SG_NO_NODE. */
RhSgNode rh_sg_store_after(const RhSgStore *store, RhSgNode node);

/* A state that plays as the one that was added. Its ids and tallies may differ. */
void rh_sg_store_restore(const RhSgStore *store, RhSgNode node, RhSgState *state);

/* Adds the actions from the root to a node. */
void rh_sg_store_trace(const RhSgStore *store, RhSgNode node, RhActions *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSgStore, rh_sg_store_free)
