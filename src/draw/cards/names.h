/* Cards in words, for screen readers. */
#pragma once

#include "draw/cards/symbols.h"

/* Translated, such as "Seven of hearts". */
char *rh_card_spoken_name(int rank, RhSuit suit);
