#include "draw/klondike/table.h"

#include "draw/cards/symbols.h"
#include "engine/text.h"
#include "games/klondike/rules/rules.h"

G_STATIC_ASSERT((int)RH_KL_CLUBS == RH_SUIT_CLUBS && (int)RH_KL_DIAMONDS == RH_SUIT_DIAMONDS &&
                (int)RH_KL_HEARTS == RH_SUIT_HEARTS && (int)RH_KL_SPADES == RH_SUIT_SPADES);

static void add_card(RhSolTable *table, RhKlCard card, int id, gboolean lifts)
{
    RhSolCard *added = rh_sol_add_card(table, MIN(card, RH_SOL_UNKNOWN), id);

    added->lifts = (guint8)lifts;
    if (card < RH_KL_CARDS)
        RH_FORMAT(added->sprite, "card:%s", rh_kl_card_text(card));
}

static void add_seen(RhSolTable *table, const RhKlState *view, RhKlCard card, gboolean lifts)
{
    const RhKlCard *dealt = memchr(view->deal, card, RH_KL_CARDS);

    add_card(table, card, dealt ? (int)(dealt - view->deal) : 0, lifts);
}

/* A card that has not been seen has never moved, so its place gives its index in the deal. */
static void add_pile(RhSolTable *table, const RhKlState *view, int number, gboolean reveals)
{
    const RhKlPile *pile = &view->position.piles[number];
    RhSolPlace *place = rh_sol_add_place(table, RH_SOL_PILE);

    place->down = pile->down;
    place->emblem.rank = RH_KL_KING;
    RH_FORMAT(place->sprite, "pile:%d", number + 1);
    for (int row = 0; row < pile->down; row++)
        add_card(table, reveals ? pile->cards[row] : RH_KL_UNKNOWN, rh_kl_deal_index(number, row),
                 FALSE);
    for (int row = pile->down; row < pile->count; row++)
        add_seen(table, view, pile->cards[row], TRUE);
}

static void add_talon(RhSolTable *table, const RhKlState *view, gboolean reveals)
{
    const RhKlPosition *position = &view->position;
    const RhAction draw = rh_kl_action(RH_KL_DRAW);
    RhSolPlace *waste = rh_sol_add_place(table, RH_SOL_WASTE);

    waste->spread = view->fan;
    RH_FORMAT(waste->sprite, "waste");
    for (int i = 0; i < position->waste_count; i++)
        add_seen(table, view, position->talon[i], i == position->waste_count - 1);

    RhSolPlace *stock = rh_sol_add_place(table, RH_SOL_STOCK);

    RH_FORMAT(stock->sprite, "stock");
    for (int i = position->talon_count - 1; i >= position->waste_count; i--) {
        if (i < view->talon_seen)
            add_seen(table, view, position->talon[i], FALSE);
        else
            add_card(table, reveals ? position->talon[i] : RH_KL_UNKNOWN,
                     rh_kl_unseen_deal_index(position, i), FALSE);
    }
    stock->down = stock->size;
    if (stock->size > 0) {
        table->next_draw = RH_SOL_SIGN_DRAW;
        RH_FORMAT(stock->badge, "%d", stock->size);
    } else if (rh_kl_check((const RhState *)view, &draw, NULL)) {
        stock->emblem.sign = table->next_draw = RH_SOL_SIGN_REDEAL;
    } else if (waste->size > 0) {
        stock->emblem.sign = RH_SOL_SIGN_CLOSED;
    }
}

static void add_foundation(RhSolTable *table, const RhKlState *view, RhKlSuit suit)
{
    const int top = view->position.foundations[suit];
    RhSolPlace *place = rh_sol_add_place(table, RH_SOL_FOUNDATION);

    place->emblem = (RhSolEmblem){.has_suit = TRUE, .suit = suit};
    RH_FORMAT(place->sprite, "foundation:%c", "CDHS"[suit]);
    for (int rank = RH_KL_ACE; rank <= top; rank++)
        add_seen(table, view, rh_kl_card(rank, suit), rank == top);
}

void rh_kl_describe_table(const RhState *view, gboolean reveals, RhSolTable *table)
{
    const RhKlState *state = rh_kl_state(view);

    table->form = (RhSolForm){
        .dealt = RH_KL_PILES,
        .dealt_down = RH_KL_PILES - 1,
        .longest = RH_KL_KING,
        .waste_fan = state->rules->draw,
        .most_hidden = RH_KL_TALON_MAX,
        .card_count = RH_KL_CARDS,
    };
    table->undealt = state->phase == RH_KL_PHASE_UNDEALT;
    table->next_draw = RH_SOL_SIGN_CLOSED;
    table->redeals_left = state->position.passes - 1;
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        add_pile(table, state, pile, reveals);
    add_talon(table, state, reveals);
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        add_foundation(table, state, suit);
}
