/* The pictures that card.c puts together. Each is drawn in card units about the card's centre. */
#pragma once

#include "draw/cards/symbols.h"

/* A double-headed jack, queen or king. */
void rh_court_draw(cairo_t *cr, int rank, RhSuit suit, gboolean four_colour);

/* Its head and shoulders alone, in the half of the card above the origin. */
void rh_court_draw_bust(cairo_t *cr, int rank, RhSuit suit, gboolean four_colour);

void rh_ace_draw(cairo_t *cr, RhSuit suit, RhColour colour);

/* Fills `panel`. With `plain`, leaves out what would blur on a small card. */
void rh_back_draw(cairo_t *cr, int back, RhRect panel, gboolean plain);
RhColour rh_back_colour(int back);
