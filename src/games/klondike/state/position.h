/* Where the cards lie, and the moves that a player makes. No score, no events, no words.
 *
 * A position is plain bytes without padding, and unused slots hold 0, so equal positions are equal
 * byte for byte. Face-down cards and cards in the stock may be RH_KL_UNKNOWN. */
#pragma once

#include "engine/rng.h"
#include "games/klondike/state/card.h"

enum {
    RH_KL_PILES = 7,
    RH_KL_PILE_MAX = 19, /* six face down, then king to ace */
    RH_KL_TALON_MAX = 24,
    RH_KL_PASSES_MAX = 3,
    RH_KL_MOVES_MAX = 64, /* more than any position has */
};

typedef struct {
    guint8 count;
    guint8 down; /* how many are face down: less than `count`, unless both are 0 */
    RhKlCard cards[RH_KL_PILE_MAX]; /* from the bottom */
} RhKlPile;

typedef struct {
    RhKlPile piles[RH_KL_PILES];
    guint8 foundations[RH_KL_SUITS]; /* the top rank of each suit, or 0 */
    /* The waste from its bottom to its top, then the stock in the order that it is turned. Drawing
     * changes only `waste_count`. */
    RhKlCard talon[RH_KL_TALON_MAX];
    guint8 talon_count;
    guint8 waste_count;
    guint8 draw;   /* 1 or 3 */
    guint8 passes; /* through the stock that are left, with the present one; 0 for no limit */
} RhKlPosition;

/* Places: 0 to 6 are the piles, and these follow. */
enum { RH_KL_FOUNDATION = RH_KL_PILES, RH_KL_WASTE, RH_KL_STOCK, RH_KL_NOWHERE };

typedef struct {
    guint8 place;
    guint8 index; /* into the pile's cards or the talon; on a foundation, the rank less one */
} RhKlSpot;

/* `move CARD TO`, where `to` is a pile or RH_KL_FOUNDATION; or RH_KL_DRAW. */
typedef struct {
    RhKlCard card;
    guint8 to;
} RhKlMove;

#define RH_KL_DRAW ((RhKlMove){RH_KL_NO_CARD, RH_KL_WASTE})

static inline gboolean rh_kl_move_is_draw(RhKlMove move)
{
    return move.to == RH_KL_WASTE;
}

/* The top card, or RH_KL_NO_CARD. */
static inline RhKlCard rh_kl_pile_top(const RhKlPile *pile)
{
    return pile->count ? pile->cards[pile->count - 1] : RH_KL_NO_CARD;
}

/* Whether a run that starts with `card` may be put on the pile. */
static inline gboolean rh_kl_pile_accepts(const RhKlPile *pile, RhKlCard card)
{
    return pile->count ? rh_kl_card_fits_on(card, rh_kl_pile_top(pile))
                       : rh_kl_card_rank(card) == RH_KL_KING;
}

static inline RhKlCard rh_kl_position_waste_top(const RhKlPosition *position)
{
    return position->waste_count ? position->talon[position->waste_count - 1] : RH_KL_NO_CARD;
}

/* Whether the waste may be turned over once the stock is empty. */
static inline gboolean rh_kl_position_may_redeal(const RhKlPosition *position)
{
    return position->passes != 1;
}

/* Whether every card of the talon can be had at any time, at no cost to the others. */
static inline gboolean rh_kl_talon_is_at_hand(const RhKlPosition *position)
{
    return position->draw == 1 && !position->passes;
}

/* Whether `card` is the next that its foundation needs. */
static inline gboolean rh_kl_position_can_go_up(const RhKlPosition *position, RhKlCard card)
{
    return position->foundations[rh_kl_card_suit(card)] + 1 == rh_kl_card_rank(card);
}

/* The deck that a generator gives. */
void rh_kl_deck_shuffle(RhKlCard deck[RH_KL_CARDS], RhRng rng);

/* Deals 28 cards row by row, and leaves the rest as the stock, with no limit on passes. */
void rh_kl_position_deal(RhKlPosition *position, const RhKlCard deck[RH_KL_CARDS], int draw);

/* Whether play could go on from here: counts in range, proper runs, every card once, and
 * RH_KL_UNKNOWN only face down or in the talon. Takes any bytes. The other functions need it. */
gboolean rh_kl_position_is_valid(const RhKlPosition *position);

/* Whether no card is RH_KL_UNKNOWN. */
gboolean rh_kl_position_is_known(const RhKlPosition *position);

gboolean rh_kl_position_is_won(const RhKlPosition *position);

/* Where a card lies, even face down; RH_KL_NOWHERE if it is among the unknown ones. */
RhKlSpot rh_kl_position_find(const RhKlPosition *position, RhKlCard card);

/* Takes any move. */
gboolean rh_kl_position_allows(const RhKlPosition *position, RhKlMove move);

/* Lists every legal move in a fixed order, with the draw last, and returns how many. */
guint rh_kl_position_moves(const RhKlPosition *position, RhKlMove moves[RH_KL_MOVES_MAX]);

/* Makes a legal move, and turns up the card that it uncovers. Returns whether there was one. */
gboolean rh_kl_position_play(RhKlPosition *position, RhKlMove move);

/* Whether `card` can go up now, and doing so provably cannot turn a winnable game into a lost one.
 * It needs no hidden card. In draw three that rules out most waste cards, since taking one changes
 * which others can be reached. */
gboolean rh_kl_position_is_safe(const RhKlPosition *position, RhKlCard card);
