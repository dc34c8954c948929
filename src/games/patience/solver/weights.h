/* How far from a win a position looks: a sum of what is wrong with it, each fault by its weight.
 * Weights change only the order of a search, never its verdict. The benchmark `tune-weights` finds
 * them for each kind of game. */
#pragma once

#include "games/patience/state/rules.h"

typedef enum {
    /* For each card in a pile. */
    RH_PT_W_CARD,
    RH_PT_W_PILE,        /* it is the bottom one */
    RH_PT_W_BOTTOM,      /* and for each rank that it then lacks of a king */
    RH_PT_W_DEPTH,       /* a quarter for each card under it */
    RH_PT_W_HIDDEN,      /* it lies on a face-down card */
    RH_PT_W_BREAK,       /* it does not fit the card that it lies on */
    RH_PT_W_UPHILL,      /* and is no lower */
    RH_PT_W_OFF_SUIT,    /* it fits, in another suit */
    RH_PT_W_OVER_LOWER,  /* it does not fit, and a lower card is somewhere under it */
    RH_PT_W_RUN_OVER,    /* the same, but it fits */
    RH_PT_W_OVER_OWN,    /* a lower card of its suit is under it */
    RH_PT_W_OVER_PARENT, /* it does not fit, and one that it would fit is under it */
    RH_PT_W_INVERSION,   /* a quarter for each lower card under it */
    RH_PT_W_GAP,         /* a quarter for each rank that it is above the lowest of those */
    RH_PT_W_BURIES,      /* for each card under it that a foundation wants now */
    /* For each card elsewhere. */
    RH_PT_W_CELL,
    RH_PT_W_CELL_RANK, /* a quarter for each rank */
    RH_PT_W_RESERVE,
    RH_PT_W_STOCK,
    RH_PT_W_WASTE,     /* more, where passes are limited; else a quarter for each draw */
    RH_PT_W_WASTE_LOW, /* and in the last, a quarter for each rank that it lacks of a king */
    /* For the position. */
    RH_PT_W_REDEAL,
    RH_PT_W_NO_ROOM,  /* no cell or pile is empty */
    RH_PT_W_ONE_ROOM, /* one is */
    RH_PT_W_STEP,     /* a quarter for each move that led here */
    /* Taken off for the move that leads to it. */
    RH_PT_W_FREES_WANTED,  /* it uncovers a card that can go up */
    RH_PT_W_FREES_MOVABLE, /* or on to another pile */
    RH_PT_W_FREES_PARENT,  /* or that takes another */
    RH_PT_W_SAME_CARD,     /* added, if it moves the card that moved last */
    RH_PT_W_SAME_PILE,     /* it takes from the pile that the last move took from */
    RH_PT_W_RASH,          /* added, if it sends up a card that is not safe */
    /* Not a weight: a twentieth of the nodes that are tried before starting again with others. */
    RH_PT_W_PERSISTENCE,
    RH_PT_WEIGHTS,
} RhPtWeight;

typedef struct {
    gint16 of[RH_PT_WEIGHTS];
} RhPtWeights;

const RhPtWeights *rh_pt_weights_for(const RhPtRules *rules);

/* Those of a harder game of the kind, for a deal that resists its own; or NULL. */
const RhPtWeights *rh_pt_wary_weights(const RhPtRules *rules);
