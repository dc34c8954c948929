/* Play by rule of thumb, which is also how searches play a round out. */
#pragma once

#include "games/wizard/state.h"

extern const RhBot rh_wz_greedy_bot;

/* The tricks that cards are likely to take, in hundredths. */
int rh_wz_card_worth(const RhWzRound *round, int card);
int rh_wz_hand_worth(const RhWzRound *round, RhWzSet hand);

int rh_wz_greedy_trump(RhWzSet hand);
int rh_wz_greedy_bid(const RhWzRound *round, RhWzSet hand);

/* For the next seat to play. It reads no other hand. */
int rh_wz_greedy_card(const RhWzRound *round);

/* How a round is played out: the choice of the next seat to bid, or to play. */
typedef struct {
    int (*bid)(const RhWzRound *round, const void *data);
    int (*card)(const RhWzRound *round, const void *data);
    const void *data;
} RhWzPolicy;

extern const RhWzPolicy rh_wz_greedy_policy;

/* Takes an action, unless it is NULL, and plays to the end of a round that has every hand. */
void rh_wz_play_out(RhWzRound *round, const RhAction *first, const RhWzPolicy *policy);
