/* Wizard's cards, and sets of them. */
#pragma once

#include <glib.h>

enum { RH_WZ_SUITS = 4, RH_WZ_RANKS = 13, RH_WZ_COPIES = 4, RH_WZ_CARDS = 60, RH_WZ_NO_SUIT = -1 };

/* A card is 13 × suit + rank, with the suits in the order C D H S and the two lowest; or else: */
enum { RH_WZ_WIZARD = 52, RH_WZ_JESTER, RH_WZ_KINDS };

/* A bit for each suit card, then four for wizards and four for jesters. Those fill from the bottom,
 * so that equal hands are equal numbers. */
typedef guint64 RhWzSet;

#define RH_WZ_BIT(index) ((RhWzSet)1 << (63 & (index)))
#define RH_WZ_SUITED (RH_WZ_BIT(RH_WZ_WIZARD) - 1)
#define RH_WZ_DECK (RH_WZ_BIT(RH_WZ_CARDS) - 1)

static inline gboolean rh_wz_is_card(int card)
{
    return card >= 0 && card < RH_WZ_KINDS;
}

static inline int rh_wz_suit(int card)
{
    return card < RH_WZ_WIZARD ? card / RH_WZ_RANKS : RH_WZ_NO_SUIT;
}

static inline int rh_wz_rank(int card)
{
    return card % RH_WZ_RANKS;
}

/* Empty for anything that is not a suit. */
static inline RhWzSet rh_wz_suit_set(int suit)
{
    return suit >= 0 && suit < RH_WZ_SUITS ? (RH_WZ_BIT(RH_WZ_RANKS) - 1) << RH_WZ_RANKS * suit : 0;
}

static inline int rh_wz_count(RhWzSet set)
{
    return __builtin_popcountll(set);
}

/* The bits of a set that a card's copies take. */
static inline RhWzSet rh_wz_slots(int card)
{
    if (card < RH_WZ_WIZARD)
        return RH_WZ_BIT(card);
    return (RhWzSet)15 << (card == RH_WZ_WIZARD ? RH_WZ_WIZARD : RH_WZ_WIZARD + RH_WZ_COPIES);
}

static inline int rh_wz_copies(RhWzSet set, int card)
{
    return rh_wz_count(set & rh_wz_slots(card));
}

/* The set is unchanged if it has every copy already. */
static inline RhWzSet rh_wz_with(RhWzSet set, int card)
{
    const RhWzSet vacant = rh_wz_slots(card) & ~set;

    return set | (vacant & -vacant);
}

static inline RhWzSet rh_wz_without(RhWzSet set, int card)
{
    const RhWzSet slots = rh_wz_slots(card);

    return (set & ~slots) | ((set & slots) >> 1 & slots);
}

/* The deck but for the cards of two sets that share none. */
RhWzSet rh_wz_rest(RhWzSet a, RhWzSet b);

/* The different cards of a set, each as the bit of its own number. */
static inline RhWzSet rh_wz_kinds(RhWzSet set)
{
    return (set & (RH_WZ_BIT(RH_WZ_JESTER) - 1)) |
           (set & rh_wz_slots(RH_WZ_JESTER) ? RH_WZ_BIT(RH_WZ_JESTER) : 0);
}

/* Takes the lowest card out of what rh_wz_kinds() gave. */
static inline int rh_wz_pop(RhWzSet *kinds)
{
    const int card = __builtin_ctzll(*kinds);

    *kinds &= *kinds - 1;
    return card;
}

/* Writes every card of a set, lowest first, and returns how many. */
int rh_wz_list(RhWzSet set, gint8 *cards);

typedef struct {
    char text[48];
} RhWzWord;

/* Notation: "AS", "W", "J"; and "C", "D", "H", "S". Parsing takes any letter case, and "10" for
 * "T"; it gives −1 for anything else. */
RhWzWord rh_wz_card_text(int card);
const char *rh_wz_suit_text(int suit);
int rh_wz_parse_card(const char *word);
int rh_wz_parse_suit(const char *word);

/* For sentences: "A♠" or "a wizard"; "hearts". */
RhWzWord rh_wz_card_name(int card);
const char *rh_wz_suit_name(int suit);
