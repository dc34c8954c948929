/* Where everything lies on a table of a given size. Cards keep one size through a game, at which
 * the longest legal pile still shows every index. */
#pragma once

#include "draw/cards/card.h"
#include "draw/klondike/terms.h"

typedef struct {
    double width; /* of the table */
    double height;
    double card_width;
    double card_height;
    RhCardFace face;
    double left;  /* of the first column */
    double pitch; /* from one column to the next */
    double top;   /* of the stock, the waste and the foundations */
    double piles_top;
    gboolean left_handed;
    gboolean reveals;
    double peek_width; /* of the small cards that list a revealed stock */
    int peeks_across;
} RhKlLayout;

/* One card on the table. */
typedef struct {
    RhKlCard card; /* RH_KL_UNKNOWN unless the viewer may know it */
    int dealt;     /* its index in the deal */
    RhKlSpot spot;
    gboolean face_up;
    gboolean on_top;
    gboolean buried; /* so deep in a squared pile that it need not be drawn */
    RhRect box;
    RhRect showing; /* the part that no card of its pile covers; all of it in a squared pile */
} RhKlLaid;

/* Every card, each place's from the bottom up. */
typedef struct {
    int count;
    RhKlLaid cards[RH_KL_CARDS];
} RhKlSpread;

RhKlLayout rh_kl_layout(const RhFrame *frame);

/* The empty place. `suit` says which foundation is meant. */
RhRect rh_kl_layout_place(const RhKlLayout *layout, int place, RhKlSuit suit);

/* The small card for the one that is `turn`th to come out of a revealed stock, from 0. */
RhRect rh_kl_layout_peek(const RhKlLayout *layout, int turn);

void rh_kl_spread(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view);

/* NULL if the viewer does not know where the card is. */
const RhKlLaid *rh_kl_spread_find(const RhKlSpread *spread, RhKlCard card);

/* The top card of a place, or the empty place. */
RhRect rh_kl_spread_top(const RhKlSpread *spread, const RhKlLayout *layout, int place,
                        RhKlSuit suit);

/* Whether `laid` goes along when `head` is moved. */
gboolean rh_kl_laid_is_carried(const RhKlLaid *laid, const RhKlLaid *head);
