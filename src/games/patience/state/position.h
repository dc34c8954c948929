/* Where the cards lie. No score, no events, no words.
 *
 * A position is plain bytes without padding, and unused slots hold 0, so equal positions are equal
 * byte for byte. Face-down cards may be RH_PT_UNKNOWN. */
#pragma once

#include "games/patience/state/rules.h"

typedef struct {
    guint64 key; /* decides the shuffles of redeals; 0 in a view, and where there are none */
    RhPtCard cards[RH_PT_MOST_CARDS]; /* place by place, each from its bottom */
    /* A number that stays with each card wherever it goes, and says nothing of its face. */
    guint8 ids[RH_PT_MOST_CARDS];
    guint8 starts[RH_PT_MOST_PLACES + 1]; /* of each place in `cards` */
    guint8 down[RH_PT_MOST_PLACES];       /* how many of its cards are face down */
    guint8 base;                          /* the rank that foundations start from */
    guint8 redeals;                       /* so far; stays 0 if there is no limit */
    guint8 unused[5];
} RhPtPosition;

static inline int rh_pt_size(const RhPtPosition *position, int place)
{
    return position->starts[place + 1] - position->starts[place];
}

/* From its bottom. The stock's top card, the last, is the next to be drawn. */
static inline const RhPtCard *rh_pt_cards(const RhPtPosition *position, int place)
{
    return position->cards + position->starts[place];
}

/* The index in `cards` and `ids` of the lowest of a place's top `count` cards. */
static inline int rh_pt_index(const RhPtPosition *position, int place, int count)
{
    return position->starts[place + 1] - count;
}

/* The top card, or RH_PT_NO_CARD. */
static inline RhPtCard rh_pt_top(const RhPtPosition *position, int place)
{
    return rh_pt_size(position, place) ? position->cards[rh_pt_index(position, place, 1)]
                                       : RH_PT_NO_CARD;
}

static inline int rh_pt_face_up(const RhPtPosition *position, int place)
{
    return rh_pt_size(position, place) - position->down[place];
}

/* How many cards lie in all the places of a role. */
static inline int rh_pt_total(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role)
{
    return position->starts[rules->groups[role].end] - position->starts[rules->groups[role].first];
}

/* How far a card is above the base rank, from 0. */
static inline int rh_pt_height(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card)
{
    const int height = rh_pt_card_rank(card) - position->base;

    return height < 0 ? height + rules->ranks : height;
}

/* The place that holds the card at an index. */
int rh_pt_place_of(const RhPtPosition *position, int index);

/* How many places of a role are empty, and the first of them or RH_PT_NOWHERE. */
int rh_pt_count_empty(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role);
int rh_pt_first_empty(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role);

/* A bit for each pile that still lies on this place. */
guint64 rh_pt_covering(const RhPtRules *rules, const RhPtPosition *position, int place);

/* The rank that a built foundation wants when it holds `size` cards. */
int rh_pt_foundation_rank(const RhPtRules *rules, const RhPtPosition *position, int place,
                          int size);

/* How many piles at the start of a row are in order, where the goal is rows. */
int rh_pt_row_in_order(const RhPtRules *rules, const RhPtPosition *position, int row);

/* How many cards are where the game wants them. */
int rh_pt_cards_home(const RhPtRules *rules, const RhPtPosition *position);

/* How many cards of a place must be face down now, given how many were. */
int rh_pt_face_down(const RhPtRules *rules, const RhPtPosition *position, int place, int were);

gboolean rh_pt_is_won(const RhPtRules *rules, const RhPtPosition *position);

/* Whether no card is RH_PT_UNKNOWN. */
gboolean rh_pt_is_known(const RhPtRules *rules, const RhPtPosition *position);

/* A one-to-one scramble, in which every bit of the result depends on every bit of `value`. */
static inline guint64 rh_pt_mix(guint64 value)
{
    value = (value ^ (value >> 32)) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    value = (value ^ (value >> 32)) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return value ^ (value >> 32);
}

/* The same for positions that differ only in their ids. Two that differ otherwise share one by a
 * chance of 2⁻⁶⁴. */
guint64 rh_pt_position_hash(const RhPtRules *rules, const RhPtPosition *position);

/* Whether play could go on from here: every card of the pack once, or unknown and face down; no
 * place too full; and foundations as they would have been built. Takes any bytes. The other
 * functions need it. */
gboolean rh_pt_position_is_valid(const RhPtRules *rules, const RhPtPosition *position);

/* Lays out a deal, which may hold any bytes, and says whether that is valid. */
gboolean rh_pt_position_lay_out(const RhPtRules *rules, RhPtPosition *position,
                                const RhPtDeal *deal);

/* Moves the top cards of a place onto another in the same order, whatever the rules say, and turns
 * up what is uncovered. */
void rh_pt_position_shift(const RhPtRules *rules, RhPtPosition *position, int from, int count,
                          int to);
