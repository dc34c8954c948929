/* Every action ever played, with its events, and keyframes to seek from. */
#pragma once

#include "log/line.h"

/* An action. Its id is its place in the tree, and node 0 is the set-up. */
typedef struct {
    RhPlayedAction played;
    guint parent;
    guint gesture;     /* the id of the first action of its gesture, or 0 if it has none */
    guint next;        /* the latest child in its own line, for Redo; or 0 */
    guint stored_at;   /* where its events start in the tree's array */
    guint unkeyed;     /* the events from the nearest keyframe above to its end */
    RhState *keyframe; /* the state after it, or NULL */
} RhNode;

typedef struct {
    RhSetup *setup;
    /* RH_ALL_SEEING, or the viewer for whom the events are redacted: they then fold into views. */
    int known_to;
    GArray *nodes;
    GArray *events;
    GStringChunk *texts;
} RhTree;

/* `events` are the set-up's. Here and in rh_tree_add() they must be known to fold. */
void rh_tree_init(RhTree *tree, RhSetup *setup, GArray *events, int known_to);
void rh_tree_clear(RhTree *tree);

/* Good until a node is added. */
static inline RhNode *rh_tree_node(const RhTree *tree, guint id)
{
    return &g_array_index(tree->nodes, RhNode, id);
}

/* The position after a node. */
static inline guint rh_tree_end(const RhTree *tree, guint id)
{
    const RhPlayedAction *played = &rh_tree_node(tree, id)->played;

    return played->first_event + played->event_count;
}

/* Fills in the played's number and positions, and copies its text. Returns the new id. */
guint rh_tree_add(RhTree *tree, guint parent, const RhPlayedAction *played, GArray *events);

/* Drops the nodes from `id` on. A document drops only previews. */
void rh_tree_truncate(RhTree *tree, guint id);

/* The whole state after the first `events` events of a node. */
RhState *rh_tree_state_within(const RhTree *tree, guint id, guint events);
RhState *rh_tree_state_after(const RhTree *tree, guint id);

/* The node with this number on the way to `id`. */
guint rh_tree_ancestor(const RhTree *tree, guint id, guint number);

/* The last node that the ways to `a` and to `b` share. */
guint rh_tree_fork(const RhTree *tree, guint a, guint b);

RhLine *rh_tree_copy_line(const RhTree *tree, guint id);
