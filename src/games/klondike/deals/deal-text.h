/* Deals as text: 52 cards in the order dealt, such as "AS TD 9H …". */
#pragma once

#include "engine/setup.h"
#include "games/klondike/state/card.h"

/* Reads cards in any letter case, between spaces, commas, semicolons, quotes or line ends; or as
 * 156 digits. The
 * error names the unknown, repeated or missing cards. */
gboolean rh_kl_deal_parse(const char *text, RhKlCard deck[RH_KL_CARDS], GError **error);

char *rh_kl_deal_format(const RhKlCard deck[RH_KL_CARDS]);

/* The deal of a game, to copy. To paste one, give the text to rh_setup_new(). */
char *rh_kl_deal_of_setup(const RhSetup *setup);

/* How many words of `text` are cards. */
guint rh_kl_deal_count_cards(const char *text);

/* A deck as a game's content, {"deal": "AS TD …"}, and back. */
JsonNode *rh_kl_deal_to_content(const RhKlCard deck[RH_KL_CARDS]);
gboolean rh_kl_deal_from_content(JsonNode *content, RhKlCard deck[RH_KL_CARDS], GError **error);
