/* Suits and ranks, drawn as paths so that they need no font. */
#pragma once

#include "draw/paint.h"

/* The art is drawn on a card of this size. */
enum { RH_CARD_UNITS_WIDE = 200, RH_CARD_UNITS_HIGH = 280 };

typedef enum {
    RH_SUIT_CLUBS,
    RH_SUIT_DIAMONDS,
    RH_SUIT_HEARTS,
    RH_SUIT_SPADES,
    RH_SUIT_COUNT,
} RhSuit;

enum { RH_RANK_ACE = 1, RH_RANK_JACK = 11, RH_RANK_QUEEN, RH_RANK_KING };

/* With four colours the red suits stay warm and the black ones cool, for games that alternate. */
RhColour rh_suit_colour(RhSuit suit, gboolean four_colour);

/* Adds a pip to the path. A negative `height` turns it upside down. */
void rh_suit_path(cairo_t *cr, RhSuit suit, RhPoint centre, double height);

/* Draws a rank's index in the current source. */
void rh_rank_draw(cairo_t *cr, int rank, RhPoint centre, double height);
