/* Klondike's painter.
 *
 * A card is two sprites. Its picture, "dealt:N", is named by its place in the deal, which is known
 * even while the card is not, so the picture can turn over. The sprites that words.h names have no
 * picture: they cover what shows of a card or a place, and carry its label. */
#pragma once

#include "draw/klondike/terms.h"

extern const RhPainter rh_kl_painter;
