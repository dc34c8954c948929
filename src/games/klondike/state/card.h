/* Playing cards. A card is 0 to 51: clubs, diamonds, hearts, spades, and ace to king in each. */
#pragma once

#include <glib.h>

typedef guint8 RhKlCard;

typedef enum { RH_KL_CLUBS, RH_KL_DIAMONDS, RH_KL_HEARTS, RH_KL_SPADES } RhKlSuit;

enum {
    RH_KL_ACE = 1,
    RH_KL_KING = 13,
    RH_KL_SUITS = 4,
    RH_KL_CARDS = 52,
    RH_KL_UNKNOWN = 52, /* in a view: a card that the player has not seen */
    RH_KL_NO_CARD = 53,
};

static inline RhKlCard rh_kl_card(int rank, RhKlSuit suit)
{
    return (RhKlCard)((int)suit * RH_KL_KING + rank - 1);
}

static inline int rh_kl_card_rank(RhKlCard card)
{
    return card % RH_KL_KING + 1;
}

static inline RhKlSuit rh_kl_card_suit(RhKlCard card)
{
    return (RhKlSuit)(card / RH_KL_KING);
}

static inline gboolean rh_kl_suit_is_red(RhKlSuit suit)
{
    return suit == RH_KL_DIAMONDS || suit == RH_KL_HEARTS;
}

static inline gboolean rh_kl_card_is_red(RhKlCard card)
{
    return rh_kl_suit_is_red(rh_kl_card_suit(card));
}

/* The other suit of the same colour. */
static inline RhKlSuit rh_kl_suit_twin(RhKlSuit suit)
{
    return (RhKlSuit)(RH_KL_SPADES - suit);
}

/* The other card of the same rank and colour. */
static inline RhKlCard rh_kl_card_twin(RhKlCard card)
{
    return rh_kl_card(rh_kl_card_rank(card), rh_kl_suit_twin(rh_kl_card_suit(card)));
}

/* Whether `card` may lie on `base` in a pile. */
static inline gboolean rh_kl_card_fits_on(RhKlCard card, RhKlCard base)
{
    return rh_kl_card_rank(card) + 1 == rh_kl_card_rank(base) &&
           rh_kl_card_is_red(card) != rh_kl_card_is_red(base);
}

/* The notation, such as "AS" or "TD"; "??" for any value that is not a card. */
const char *rh_kl_card_text(RhKlCard card);

/* Reads one card in any letter case, with 10 for T and with suit symbols; or RH_KL_NO_CARD. */
RhKlCard rh_kl_card_parse(const char *text);
