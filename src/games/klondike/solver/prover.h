/* The depth-first search under the solver and the planner. Private to them. */
#pragma once

#include "engine/search.h"
#include "games/klondike/solver/choices.h"
#include "games/klondike/solver/table.h"

typedef struct {
    RhKlLayout layout;
    RhKlTerms terms;
    RhKlTable table;
    RhKlChoices choices;
    const RhSearch *search; /* for its `stop` */
    guint64 nodes;          /* one for each variant, since the last rh_kl_prover_watch() */
    gboolean stopped;

    /* The attempt under way. */
    guint64 limit;
    guint64 next_poll;
    gboolean relaxed; /* trying a draw-three board as draw one */
    guint32 noise;
    RhRng rng;
    gboolean spent;
    gboolean won;
    RhKlChoice path[RH_KL_CARDS];
    int path_length;
} RhKlProver;

void rh_kl_prover_init(RhKlProver *prover);
void rh_kl_prover_clear(RhKlProver *prover);

/* Starts to count nodes and to poll a search. */
void rh_kl_prover_watch(RhKlProver *prover, const RhSearch *search);

/* Forgets all proofs and turns to a position, as rh_kl_board_init() does. */
RhKlSet rh_kl_prover_load(RhKlProver *prover, const RhKlPosition *position, RhKlBoard *board);

/* Searches a board of the loaded layout for about `effort` nodes, with up to `noise` added at
 * random to each merit. What it proves lost is kept for later attempts. */
RhVerdict rh_kl_prover_attempt(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach,
                               guint64 effort, guint32 noise);

/* Appends the RhKlStep items that make each choice in turn, settling before each. Returns the board
 * after the last. */
RhKlBoard rh_kl_prover_spell(RhKlProver *prover, RhKlBoard board, const RhKlChoice *path,
                             int length, GArray *steps);
