/* Where everything lies on a table of a given size, in pixels. Every face-up card of a pile shows
 * its index: piles close up, and if that is not enough the cards shrink. */
#pragma once

#include "draw/cards/card.h"
#include "draw/solitaire/plan.h"
#include "draw/solitaire/terms.h"

typedef struct {
    RhRect box;
    RhRect showing;  /* the part that no other card covers; all of it in a squared pile */
    gboolean shows;  /* its face could be read there */
    gboolean buried; /* so deep in a squared pile that it need not be drawn */
    gboolean listed; /* it is hidden in a squared pile, and revealed as a small card at `showing` */
} RhSolLaid;

typedef struct {
    const RhSolTable *table;
    gboolean reveals;
    double card_width;
    double card_height;
    double air; /* above each row */
    RhCardFace face;
    RhSolSpot spots[RH_SOL_MOST_PLACES + 1];
    RhSolLaid cards[RH_SOL_MOST_CARDS]; /* as in the table */
} RhSolLayout;

/* The layout points to the table. */
void rh_sol_layout(RhSolLayout *layout, const RhSolTable *table, const RhFrame *frame);

/* An empty place, or RH_SOL_BUTTON. */
RhRect rh_sol_layout_place(const RhSolLayout *layout, int place);

/* The top card of a place, or the empty place. */
RhRect rh_sol_layout_top(const RhSolLayout *layout, int place);

/* The card at an index, and those on it. */
RhRect rh_sol_layout_run(const RhSolLayout *layout, int index);
