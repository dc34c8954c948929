/* What every search of the solver is given. */
#pragma once

#include "engine/search.h"
#include "games/patience/state/moves.h"

typedef struct {
    const RhSearch *search; /* only to be stopped by; may be NULL */
    guint64 budget;
    guint64 nodes; /* spent so far; more than `budget` once the search must end */
    guint64 next_poll;
    gsize most_bytes; /* for the boards of a best-first search; 0 for the usual limit */
} RhPtEffort;

enum { RH_PT_NODES_A_POLL = 4096 };

/* FALSE once the search must end. */
static inline gboolean rh_pt_spend(RhPtEffort *effort, guint nodes)
{
    effort->nodes += nodes;
    if (G_UNLIKELY(effort->nodes >= effort->next_poll + RH_PT_NODES_A_POLL)) {
        effort->next_poll = effort->nodes;
        if (effort->search && rh_search_stopped(effort->search))
            effort->budget = 0;
    }
    return effort->nodes <= effort->budget;
}

/* A line of play. Start from {0}. Not a GArray, as adding to one is slow beside a short search. */
typedef struct {
    RhPtMove *moves;
    guint len;
    guint capacity;
} RhPtLine;

static inline void rh_pt_line_add(RhPtLine *line, RhPtMove move)
{
    if (G_UNLIKELY(line->len == line->capacity)) {
        line->capacity = MAX(2 * line->capacity, 2 * RH_PT_MOST_CARDS);
        line->moves = g_renew(RhPtMove, line->moves, line->capacity);
    }
    line->moves[line->len++] = move;
}

static inline void rh_pt_line_clear(RhPtLine *line)
{
    g_free(line->moves);
    *line = (RhPtLine){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhPtLine, rh_pt_line_clear)
