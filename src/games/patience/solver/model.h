/* A game as the searches see it. */
#pragma once

#include "games/patience/solver/effort.h"
#include "games/patience/solver/weights.h"

enum { RH_PT_MOST_LANES = 16, RH_PT_WON_KEY = 0 };

/* Lanes are stages of a game, such as the deals of Spider. Each gets an equal share of the search,
 * since costs do not compare between them. */
typedef struct {
    RhPtMove move; /* in the model's own terms */
    gint16 cost;
    guint8 lane;
} RhPtChoice;

typedef struct RhPtModel RhPtModel;

/* A *board* is the model's form of a position: `board_size` plain bytes. Its key is the same for
 * boards that are equally winnable by symmetry. */
struct RhPtModel {
    gsize board_size; /* a multiple of 8 */
    int lanes;
    guint choice_nodes; /* what each choice costs of the budget, beyond the 1 of a board */
    /* How many parts the boards so far are made of. Setting it back drops the later boards. */
    guint32 parts;
    gsize part_size;
    RhPtWeights weights;
    const RhPtWeights *wary; /* optional; for every other try */
    /* Set by turns if `can_blur`. Boards that are only much alike then share a key, so that far
     * fewer are tried, but running out of them proves nothing. */
    gboolean blurs;
    gboolean can_blur;
    RhPtLine *record; /* if set, `start` and `play` add the player's moves to it */

    /* Forgets all boards, and makes the first. Returns its key, or RH_PT_WON_KEY. */
    guint64 (*start)(RhPtModel *model, void *board);
    /* Makes a choice and all that is forced or safe after it, and returns the same. */
    guint64 (*play)(RhPtModel *model, void *board, RhPtMove move);
    /* Lists at most RH_PT_MOST_MOVES choices, of which one wins if any move does. */
    int (*list)(RhPtModel *model, const void *board, RhPtMove last, RhPtChoice *choices);
};
