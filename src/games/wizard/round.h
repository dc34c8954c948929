/* The play of one round. The engine folds events with these functions, and bots search with them.
 */
#pragma once

#include "engine/types.h"
#include "games/wizard/cards.h"

enum { RH_WZ_MAX_ROUNDS = 20, RH_WZ_NO_BID = -2 };

/* As the led suit: a wizard came before any suit card, so the trick has none. */
enum { RH_WZ_FREE = RH_WZ_SUITS };

typedef struct {
    RhWzSet hands[RH_MAX_SEATS]; /* empty where they are concealed */
    RhWzSet seen;                /* the turned card, and all that have been played */
    gint8 seats;
    gint8 number; /* from 1; also the cards dealt to each seat */
    gint8 dealer;
    gint8 trump;
    gint8 bids[RH_MAX_SEATS]; /* or RH_WZ_NO_BID, or RH_UNKNOWN */
    gint8 taken[RH_MAX_SEATS];
    gint8 tricks; /* finished */
    /* The trick on the table. */
    gint8 leader;
    gint8 count;
    gint8 led;
    gint8 best_card;
    gint8 best_seat;
} RhWzRound;

static inline int rh_wz_left_of(const RhWzRound *round, int seat, int places)
{
    return (seat + places) % round->seats;
}

static inline int rh_wz_next_to_play(const RhWzRound *round)
{
    return rh_wz_left_of(round, round->leader, round->count);
}

/* The cards of a hand that may be played, as rh_wz_kinds() gives them. */
static inline RhWzSet rh_wz_playable(const RhWzRound *round, RhWzSet hand)
{
    const RhWzSet following = hand & rh_wz_suit_set(round->led);

    return rh_wz_kinds(following ? following | (hand & ~RH_WZ_SUITED) : hand);
}

/* Whether a card would be winning the trick if it were played now. */
static inline gboolean rh_wz_takes_over(const RhWzRound *round, int card)
{
    const int best = round->best_card;

    if (round->count == 0)
        return TRUE;
    if (best == RH_WZ_WIZARD || card == RH_WZ_JESTER)
        return FALSE;
    if (card == RH_WZ_WIZARD || best == RH_WZ_JESTER)
        return TRUE;
    return rh_wz_suit(card) == rh_wz_suit(best) ? card > best : rh_wz_suit(card) == round->trump;
}

/* Plays a legal card for the next seat. */
static inline void rh_wz_put_down(RhWzRound *round, int card)
{
    const int seat = rh_wz_next_to_play(round);

    if (rh_wz_takes_over(round, card)) {
        round->best_card = (gint8)card;
        round->best_seat = (gint8)seat;
    }
    if (round->led == RH_WZ_NO_SUIT)
        round->led = (gint8)(card == RH_WZ_WIZARD ? RH_WZ_FREE : rh_wz_suit(card));
    round->hands[seat] = rh_wz_without(round->hands[seat], card);
    round->seen = rh_wz_with(round->seen, card);
    round->count++;
}

/* Gives a full trick to its winner, who leads the next. */
static inline void rh_wz_collect(RhWzRound *round)
{
    round->taken[round->best_seat]++;
    round->tricks++;
    round->leader = round->best_seat;
    round->count = 0;
    round->led = RH_WZ_NO_SUIT;
}

static inline int rh_wz_points(int bid, int taken)
{
    return bid == taken ? 20 + 10 * taken : -10 * ABS(bid - taken);
}

/* The next seat to bid, or RH_NO_SEAT. */
static inline int rh_wz_next_to_bid(const RhWzRound *round)
{
    for (int place = 1; place <= round->seats; place++) {
        if (round->bids[rh_wz_left_of(round, round->dealer, place)] == RH_WZ_NO_BID)
            return rh_wz_left_of(round, round->dealer, place);
    }
    return RH_NO_SEAT;
}
