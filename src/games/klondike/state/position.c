#include "games/klondike/state/position.h"

#include <string.h>

void rh_kl_deck_shuffle(RhKlCard deck[RH_KL_CARDS], RhRng rng)
{
    for (int card = 0; card < RH_KL_CARDS; card++)
        deck[card] = (RhKlCard)card;
    rh_rng_shuffle(&rng, deck, RH_KL_CARDS);
}

void rh_kl_position_deal(RhKlPosition *position, const RhKlCard deck[RH_KL_CARDS], int draw)
{
    *position = (RhKlPosition){.talon_count = RH_KL_TALON_MAX, .draw = (guint8)draw};
    for (int row = 0; row < RH_KL_PILES; row++) {
        position->piles[row].down = (guint8)row;
        position->piles[row].count = (guint8)(row + 1);
        for (int pile = row; pile < RH_KL_PILES; pile++)
            position->piles[pile].cards[row] = *deck++;
    }
    memcpy(position->talon, deck, RH_KL_TALON_MAX);
}

typedef struct {
    guint64 seen;
    int count;
} Census;

static gboolean count_card(Census *census, RhKlCard card, gboolean may_be_unknown)
{
    census->count++;
    if (card >= RH_KL_CARDS)
        return card == RH_KL_UNKNOWN && may_be_unknown;
    if (census->seen >> card & 1)
        return FALSE;
    census->seen |= (guint64)1 << card;
    return TRUE;
}

static gboolean count_pile(Census *census, const RhKlPile *pile)
{
    if (pile->count > RH_KL_PILE_MAX || pile->down >= RH_KL_PILES ||
        pile->down >= MAX(pile->count, 1))
        return FALSE;
    for (int i = 0; i < pile->count; i++) {
        if (!count_card(census, pile->cards[i], i < pile->down))
            return FALSE;
        if (i > pile->down && !rh_kl_card_fits_on(pile->cards[i], pile->cards[i - 1]))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_kl_position_is_valid(const RhKlPosition *position)
{
    Census census = {0};

    if ((position->draw != 1 && position->draw != 3) || position->talon_count > RH_KL_TALON_MAX ||
        position->waste_count > position->talon_count || position->passes > RH_KL_PASSES_MAX)
        return FALSE;
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++) {
        if (position->foundations[suit] > RH_KL_KING)
            return FALSE;
        for (int rank = RH_KL_ACE; rank <= position->foundations[suit]; rank++)
            count_card(&census, rh_kl_card(rank, suit), FALSE);
    }
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        if (!count_pile(&census, &position->piles[pile]))
            return FALSE;
    for (int i = 0; i < position->talon_count; i++)
        if (!count_card(&census, position->talon[i], TRUE))
            return FALSE;
    return census.count == RH_KL_CARDS;
}

gboolean rh_kl_position_is_known(const RhKlPosition *position)
{
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        if (memchr(position->piles[pile].cards, RH_KL_UNKNOWN, position->piles[pile].count))
            return FALSE;
    return !memchr(position->talon, RH_KL_UNKNOWN, position->talon_count);
}

gboolean rh_kl_position_is_won(const RhKlPosition *position)
{
    for (int suit = 0; suit < RH_KL_SUITS; suit++)
        if (position->foundations[suit] != RH_KL_KING)
            return FALSE;
    return TRUE;
}

RhKlSpot rh_kl_position_find(const RhKlPosition *position, RhKlCard card)
{
    if (card >= RH_KL_CARDS)
        return (RhKlSpot){RH_KL_NOWHERE, 0};
    if (rh_kl_card_rank(card) <= position->foundations[rh_kl_card_suit(card)])
        return (RhKlSpot){RH_KL_FOUNDATION, (guint8)(rh_kl_card_rank(card) - 1)};
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        for (int i = 0; i < position->piles[pile].count; i++)
            if (position->piles[pile].cards[i] == card)
                return (RhKlSpot){(guint8)pile, (guint8)i};
    for (int i = 0; i < position->talon_count; i++)
        if (position->talon[i] == card)
            return (RhKlSpot){i < position->waste_count ? RH_KL_WASTE : RH_KL_STOCK, (guint8)i};
    return (RhKlSpot){RH_KL_NOWHERE, 0};
}

/* How many cards would move with the one at `spot`, itself included; 0 if it cannot be lifted. */
static int lifted_count(const RhKlPosition *position, RhKlCard card, RhKlSpot spot)
{
    if (spot.place < RH_KL_PILES) {
        const RhKlPile *pile = &position->piles[spot.place];

        return spot.index >= pile->down ? pile->count - spot.index : 0;
    }
    if (spot.place == RH_KL_FOUNDATION)
        return spot.index + 1 == position->foundations[rh_kl_card_suit(card)];
    return spot.place == RH_KL_WASTE && spot.index + 1 == position->waste_count;
}

gboolean rh_kl_position_allows(const RhKlPosition *position, RhKlMove move)
{
    if (rh_kl_move_is_draw(move))
        return position->talon_count >
               (rh_kl_position_may_redeal(position) ? 0 : position->waste_count);

    const RhKlSpot from = rh_kl_position_find(position, move.card);
    const int lifted = lifted_count(position, move.card, from);

    if (!lifted || move.to == from.place)
        return FALSE;
    if (move.to == RH_KL_FOUNDATION)
        return lifted == 1 && rh_kl_position_can_go_up(position, move.card);
    return move.to < RH_KL_PILES && rh_kl_pile_accepts(&position->piles[move.to], move.card);
}

/* A card never fits on its own pile's top, so that needs no test. */
static RhKlMove *add_moves(const RhKlPosition *position, RhKlCard card, gboolean alone,
                           RhKlMove *next)
{
    if (alone && rh_kl_position_can_go_up(position, card))
        *next++ = (RhKlMove){card, RH_KL_FOUNDATION};
    for (int to = 0; to < RH_KL_PILES; to++)
        if (rh_kl_pile_accepts(&position->piles[to], card))
            *next++ = (RhKlMove){card, (guint8)to};
    return next;
}

guint rh_kl_position_moves(const RhKlPosition *position, RhKlMove moves[RH_KL_MOVES_MAX])
{
    const RhKlCard waste_top = rh_kl_position_waste_top(position);
    RhKlMove *next = moves;

    for (int from = 0; from < RH_KL_PILES; from++) {
        const RhKlPile *pile = &position->piles[from];

        for (int i = pile->down; i < pile->count; i++)
            next = add_moves(position, pile->cards[i], i + 1 == pile->count, next);
    }
    if (waste_top < RH_KL_CARDS)
        next = add_moves(position, waste_top, TRUE, next);
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        if (position->foundations[suit])
            next = add_moves(position, rh_kl_card(position->foundations[suit], suit), FALSE, next);
    if (rh_kl_position_allows(position, RH_KL_DRAW))
        *next++ = RH_KL_DRAW;
    return (guint)(next - moves);
}

static void put(RhKlPosition *position, const RhKlCard *cards, int count, int to)
{
    if (to == RH_KL_FOUNDATION) {
        position->foundations[rh_kl_card_suit(*cards)]++;
        return;
    }

    RhKlPile *pile = &position->piles[to];

    memcpy(pile->cards + pile->count, cards, (gsize)count);
    pile->count += count;
}

static gboolean move_from_pile(RhKlPosition *position, RhKlSpot from, int to)
{
    RhKlPile *pile = &position->piles[from.place];
    const int count = pile->count - from.index;

    put(position, pile->cards + from.index, count, to);
    memset(pile->cards + from.index, 0, (gsize)count);
    pile->count = from.index;
    if (!pile->down || pile->down < pile->count)
        return FALSE;
    pile->down--;
    return TRUE;
}

gboolean rh_kl_position_play(RhKlPosition *position, RhKlMove move)
{
    if (rh_kl_move_is_draw(move)) {
        const int stock = position->talon_count - position->waste_count;

        position->waste_count = stock ? position->waste_count + MIN(stock, position->draw) : 0;
        position->passes -= !stock && position->passes;
        return FALSE;
    }

    const RhKlSpot from = rh_kl_position_find(position, move.card);

    if (from.place < RH_KL_PILES)
        return move_from_pile(position, from, move.to);
    if (from.place == RH_KL_FOUNDATION) {
        position->foundations[rh_kl_card_suit(move.card)]--;
    } else {
        memmove(position->talon + from.index, position->talon + from.index + 1,
                (gsize)(position->talon_count - from.index - 1));
        position->talon[--position->talon_count] = 0;
        position->waste_count--;
    }
    put(position, &move.card, 1, move.to);
    return FALSE;
}

/* Whether taking the waste's top card leaves every other card as easy to reach as it was. */
static gboolean waste_top_is_free(const RhKlPosition *position)
{
    return position->draw == 1 || position->waste_count == position->talon_count;
}

gboolean rh_kl_position_is_safe(const RhKlPosition *position, RhKlCard card)
{
    if (!rh_kl_position_allows(position, (RhKlMove){card, RH_KL_FOUNDATION}))
        return FALSE;
    if (card == rh_kl_position_waste_top(position) && !waste_top_is_free(position))
        return FALSE;

    const RhKlSuit own = rh_kl_card_suit(card);

    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++) {
        const int lag = rh_kl_suit_is_red(suit) == rh_kl_suit_is_red(own) ? 3 : 2;

        if (position->foundations[suit] < rh_kl_card_rank(card) - lag)
            return FALSE;
    }
    return TRUE;
}
