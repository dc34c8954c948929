/* Playing cards. A card is 0 to 51: clubs, diamonds, hearts, spades, and ace to king in each. */
#pragma once

#include <glib.h>

typedef guint8 RhPtCard;

typedef enum { RH_PT_CLUBS, RH_PT_DIAMONDS, RH_PT_HEARTS, RH_PT_SPADES } RhPtSuit;

enum {
    RH_PT_ACE = 1,
    RH_PT_KING = 13,
    RH_PT_RANKS = 13,
    RH_PT_SUITS = 4,
    RH_PT_DECK = 52,
    RH_PT_UNKNOWN = 52, /* in a view: a card that the player has not seen */
    RH_PT_NO_CARD = 53,
};

static inline RhPtCard rh_pt_card(int rank, RhPtSuit suit)
{
    return (RhPtCard)((int)suit * RH_PT_RANKS + rank - 1);
}

static inline int rh_pt_card_rank(RhPtCard card)
{
    return card % RH_PT_RANKS + 1;
}

static inline RhPtSuit rh_pt_card_suit(RhPtCard card)
{
    return (RhPtSuit)(card / RH_PT_RANKS);
}

static inline gboolean rh_pt_suit_is_red(RhPtSuit suit)
{
    return suit == RH_PT_DIAMONDS || suit == RH_PT_HEARTS;
}

static inline gboolean rh_pt_card_is_red(RhPtCard card)
{
    return rh_pt_suit_is_red(rh_pt_card_suit(card));
}

/* The notation, such as "AS" or "TD"; "??" for any value that is not a card. */
const char *rh_pt_card_text(RhPtCard card);

/* As a player reads it, such as "10♦"; and a rank alone, such as "10". */
const char *rh_pt_card_name(RhPtCard card);
const char *rh_pt_rank_name(int rank);

/* Reads one card in any letter case, with 10 for T and with suit symbols; or RH_PT_NO_CARD. */
RhPtCard rh_pt_card_parse(const char *text);
