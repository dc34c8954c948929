/* What the texts for players share: the names of cards, and the ids of the sprites they point at.
 *
 *     card:AS        a card, in its notation; remarks name only cards that the player has seen
 *     pile:1         the place of a pile, 1 to 7
 *     foundation:C   the place of a foundation: C, D, H or S
 *     stock, waste
 */
#pragma once

#include "engine/report.h"
#include "games/klondike/state/state.h"

/* As on the card's face, such as "10♥"; "?" for any value that is not a card. */
const char *rh_kl_card_name(RhKlCard card);

void rh_kl_point_at_card(RhRemark *remark, RhKlCard card);

/* `card` says which foundation is meant. */
void rh_kl_point_at_place(RhRemark *remark, int place, RhKlCard card);

/* Points at the card that moves, and at the card or the empty place where it lands. */
void rh_kl_point_at_move(RhRemark *remark, const RhKlPosition *position, RhKlMove move);

/* Adds a sentence to the detail, if there is room for all of it. */
void rh_kl_remark_add(RhRemark *remark, const char *format, ...) G_GNUC_PRINTF(2, 3);
