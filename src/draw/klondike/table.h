/* Klondike as the card table sees it. */
#pragma once

#include "draw/solitaire/table.h"
#include "games/klondike/state/state.h"

/* The table's places, after the piles. There is a foundation for each suit. */
enum { RH_KL_TABLE_WASTE = RH_KL_PILES, RH_KL_TABLE_STOCK, RH_KL_TABLE_FOUNDATIONS };

/* An RhSolDescribeFunc. A card's id is its index in the deal. */
void rh_kl_describe_table(const RhState *view, gboolean reveals, RhSolTable *table);
