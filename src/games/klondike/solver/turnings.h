/* The ways to turn the next face-down card. Until it turns, a player knows all that happens, so the
 * planner takes each whole way as one option. Private to the planner. */
#pragma once

#include "games/klondike/solver/prover.h"

/* A choice, and where it is made. Nothing in it depends on a face-down card. */
typedef struct {
    RhKlBoard board;
    RhKlSet reach;
    RhKlChoice choice;
    int stop; /* which stop it leaves from */
} RhKlTurning;

typedef struct {
    GArray *found; /* of RhKlTurning, those with the fewest choices first */
    GArray *stops; /* the boards on the way */
    RhKlTerms terms;
} RhKlTurnings;

void rh_kl_turnings_init(RhKlTurnings *turnings);
void rh_kl_turnings_clear(RhKlTurnings *turnings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhKlTurnings, rh_kl_turnings_clear)

/* Loads a position whose face-down cards are guessed, and lists about `most` turnings at most. A
 * way is left out if it ends with a play from the talon that could wait until the card has turned.
 */
void rh_kl_turnings_find(RhKlTurnings *turnings, RhKlProver *prover, const RhKlPosition *guess,
                         guint most);

/* Appends the RhKlStep items of a turning. */
void rh_kl_turnings_spell(const RhKlTurnings *turnings, RhKlProver *prover,
                          const RhKlTurning *turning, GArray *steps);
