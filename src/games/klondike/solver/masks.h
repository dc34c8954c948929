/* Sets of cards as bit masks, private to the solver.
 *
 * Each rank has four bits, aces lowest. Twins are neighbours, and the colours change places from
 * one rank to the next, so the two cards that a card fits on are four bits above its own pair. */
#pragma once

#include "games/klondike/state/card.h"

typedef guint64 RhKlSet;

#define RH_KL_ALL ((RhKlSet)0xFFFFFFFFFFFFF)
#define RH_KL_ACES ((RhKlSet)0xF)
#define RH_KL_KINGS (RH_KL_ACES << 48)
#define RH_KL_FIRST_TWINS ((RhKlSet)0x5555555555555)
#define RH_KL_LOW_PAIRS ((RhKlSet)0x3333333333333)

static inline int rh_kl_bit_of(RhKlCard card)
{
    const int row = rh_kl_card_rank(card) - 1;

    return 4 * row + 2 * (rh_kl_card_is_red(card) ^ (row & 1)) +
           (rh_kl_card_suit(card) >= RH_KL_HEARTS);
}

static inline RhKlSuit rh_kl_bit_suit(int bit)
{
    static const RhKlSuit suits[8] = {RH_KL_CLUBS,    RH_KL_SPADES, RH_KL_DIAMONDS, RH_KL_HEARTS,
                                      RH_KL_DIAMONDS, RH_KL_HEARTS, RH_KL_CLUBS,    RH_KL_SPADES};

    return suits[bit & 7];
}

static inline RhKlCard rh_kl_bit_card(int bit)
{
    return rh_kl_card(bit / 4 + 1, rh_kl_bit_suit(bit));
}

static inline RhKlSet rh_kl_only(int bit)
{
    return (RhKlSet)1 << bit;
}

/* The bit of the lowest card of a set that is not empty. */
static inline int rh_kl_lowest(RhKlSet set)
{
    return __builtin_ctzll(set);
}

static inline RhKlSet rh_kl_twins(RhKlSet set)
{
    return (set & RH_KL_FIRST_TWINS) << 1 | (set >> 1 & RH_KL_FIRST_TWINS);
}

static inline RhKlSet rh_kl_other_colour(RhKlSet set)
{
    return (set & RH_KL_LOW_PAIRS) << 2 | (set >> 2 & RH_KL_LOW_PAIRS);
}

/* The cards that those of the set fit on. */
static inline RhKlSet rh_kl_hosts(RhKlSet set)
{
    return (set | rh_kl_twins(set)) << 4 & RH_KL_ALL;
}

static inline RhKlSet rh_kl_next_in_suit(RhKlSet set)
{
    return rh_kl_other_colour(set) << 4 & RH_KL_ALL;
}

static inline RhKlSet rh_kl_previous_in_suit(RhKlSet set)
{
    return rh_kl_other_colour(set) >> 4;
}

static inline RhKlSet rh_kl_and_higher_in_suit(RhKlSet set)
{
    set |= rh_kl_next_in_suit(set);
    set |= set << 8;
    set |= set << 16;
    return (set | set << 32) & RH_KL_ALL;
}

/* The following take the set of cards on the foundations. */

/* The cards that the foundations need next. */
static inline RhKlSet rh_kl_needed(RhKlSet up)
{
    return (rh_kl_next_in_suit(up) | RH_KL_ACES) & ~up;
}

static inline RhKlSet rh_kl_tops(RhKlSet up)
{
    return up & ~rh_kl_previous_in_suit(up);
}

/* The cards that no pile needs: the other colour is up to two ranks below, and their own to three.
 */
static inline RhKlSet rh_kl_safe(RhKlSet up)
{
    const RhKlSet pairs = up & rh_kl_twins(up);

    return rh_kl_other_colour((pairs << 8 | 0xFF) & (pairs << 12 | 0xFFF));
}
