#include "games/klondike/solver/board.h"

static void add_pile(RhKlBoard *board, RhKlLayout *layout, const RhKlPile *pile, int number)
{
    RhKlSet under = 0;

    board->spaces += !pile->count;
    for (int i = 0; i < pile->count; i++) {
        const int bit = rh_kl_bit_of(pile->cards[i]);
        const RhKlSet card = rh_kl_only(bit);

        if (i > pile->down || (!pile->down && card & RH_KL_KINGS)) {
            board->loose |= card;
            continue;
        }
        if (i == 0)
            layout->floor |= card;
        if (i == pile->down)
            board->bases |= card;
        layout->under[bit] = under;
        layout->depth[bit] = (guint8)i;
        layout->weight[bit] = (guint64)1 << (RH_KL_KEY_PILES + 3 * number);
        under = card;
    }
}

static RhKlSet add_talon(RhKlBoard *board, RhKlLayout *layout, const RhKlPosition *position)
{
    const int top = position->waste_count - 1;
    const int draw = position->draw;
    RhKlSet later = 0;
    RhKlSet reach = 0;

    for (int i = RH_KL_TALON_MAX - 1; i >= 0; i--) {
        const guint64 weight = (guint64)1 << (RH_KL_KEY_TALON + i);

        if (i >= position->talon_count) {
            board->key += weight;
            continue;
        }

        const int bit = rh_kl_bit_of(position->talon[i]);
        const RhKlSet card = rh_kl_only(bit);

        if (!later || (i >= top && (i - top) % draw == 0) ||
            (!position->passes && (i + 1) % draw == 0))
            reach |= card;
        board->thirds[i % 3] |= card;
        layout->talon[i + 1] = card;
        layout->later[bit] = later;
        layout->depth[bit] = (guint8)i;
        layout->weight[bit] = weight;
        later |= card;
    }
    return reach;
}

RhKlSet rh_kl_board_init(RhKlBoard *board, RhKlLayout *layout, const RhKlPosition *position)
{
    *board = (RhKlBoard){.key = position->passes * RH_KL_KEY_OF_PASS};
    *layout = (RhKlLayout){.draw = position->draw};
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++) {
        for (int rank = RH_KL_ACE; rank <= position->foundations[suit]; rank++) {
            const int bit = rh_kl_bit_of(rh_kl_card(rank, suit));

            board->up |= rh_kl_only(bit);
            board->key += rh_kl_key_of_height(bit);
        }
    }
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        add_pile(board, layout, &position->piles[pile], pile);
    return add_talon(board, layout, position);
}
