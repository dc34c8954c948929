/* What the track of an Office Area makes easy or hard, whatever stands on it. */
#pragma once

#include "games/station-master/state/state.h"

/* More Moves than anything is worth. */
enum { RH_SM_FAR = 6 };

/* The squares that one Move from any of `from` can enter, crossing only those of `through`. */
RhSmSquares rh_sm_sweep(const RhSmOffice *office, RhSmSquares from, RhSmSide heading,
                        RhSmSquares through);

/* For each square, the Moves that a train there needs to enter `goal` with this heading, without
 * crossing it or a locked Facility first; at most RH_SM_FAR. */
void rh_sm_moves_to(const RhSmOffice *office, int goal, RhSmSide heading,
                    guint8 moves[RH_SM_SQUARES]);

/* The squares of the main track that an arrival with this heading runs over. */
static inline RhSmSquares rh_sm_approach(RhSmSide heading)
{
    return (RhSmSquares)0xf << (heading == RH_SM_EAST ? RH_SM_WEST_LIMIT : RH_SM_OFFICE_SQUARE);
}

/* Start it zeroed. */
typedef struct {
    RhSmSquares ports[RH_SM_PORTS]; /* with the next, what it was worked out from */
    RhSmSquares facilities;

    /* The Moves from the Office card to enter a square with each heading; at most RH_SM_FAR. A car
     * is left most easily where the train enters with that car leading. */
    guint8 moves[RH_SM_SQUARES][2];
    RhSmSquares reached;
    RhSmSquares behind;    /* reached only across a Facility */
    RhSmSquares sites;     /* where a Facility could be built and reached */
    RhSmSquares ends;      /* empty squares where straight Track would make a site */
    RhSmSquares open_ends; /* those of them that are not behind a Facility */
    gboolean clear_siding; /* a train can run round the Office card and cross no Facility */
} RhSmLayout;

/* Works it out again if the track has changed. */
void rh_sm_layout_update(RhSmLayout *layout, const RhSmOffice *office);

/* The squares that a train on the Office card can enter within two Moves, as things stand, without
 * meeting a car or a lock on the way. */
RhSmSquares rh_sm_open_squares(const RhSmOffice *office);
