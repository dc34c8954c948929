/* Ways forward that a player can see. A *way* is a few moves, of which only the last is progress:
 * it shows a new card, or brings more cards home than there have been. */
#pragma once

#include "games/patience/solver/effort.h"
#include "games/patience/state/state.h"

enum { RH_PT_LONGEST_WAY = 128, RH_PT_MOST_WAYS = 5 };

typedef struct {
    RhPtMove moves[RH_PT_LONGEST_WAY];
    guint len;
    int cost;
} RhPtWay;

/* Whether a move that led from a view's position to `after` is progress. */
gboolean rh_pt_is_progress(const RhPtState *view, RhPtMove move, const RhPtPosition *after);

/* Finds the ways that look best, best first and each with another last move. Returns how many. */
int rh_pt_find_ways(const RhPtState *view, RhPtWay ways[RH_PT_MOST_WAYS]);

/* Where there is no way: the moves to the tidiest position nearby that the solver, with this
 * budget, does not prove lost. FALSE if there is none. */
gboolean rh_pt_find_tidying(const RhPtState *view, const RhSearch *search, guint64 budget,
                            RhPtWay *way);

/* The start of a line, as far as its first progress if that is near enough. */
RhPtWay rh_pt_way_of_line(const RhPtState *view, const RhPtLine *line);

/* What the solver says after these moves, in one of the whole positions that fit a view. Which one
 * depends only on `world` and on the unseen cards, so moves that show nothing leave it the same. */
RhVerdict rh_pt_try_in_world(const RhPtState *view, int world, const RhPtMove *moves, guint count,
                             const RhSearch *search, guint64 budget);
