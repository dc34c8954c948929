/* Depth-first search of games that remove pairs. The *talon* is the waste from its bottom, then the
 * stock as it is drawn; its cards are numbered after those of the piles.
 *
 * A card that goes alone goes at once. A draw waits until the card that it brings is removed. A
 * position is passed over if it was met earlier in the passes, or if the cards of some rank cannot
 * all be given partners that they neither lie on nor under. */
#include "games/patience/solver/heap.h"
#include "games/patience/solver/searches.h"
#include "games/patience/solver/table.h"
#include "games/patience/state/play.h"

enum { TIME_BITS = 9, NO_CARD = RH_PT_HEAP_CARDS - 1 };

#define BIT(card) (G_GUINT64_CONSTANT(1) << (card))

typedef struct {
    guint64 left;
    guint64 free;
    int cursor; /* the talon's cards below this number are in the waste */
    int redeals;
} Spot;

typedef struct {
    guint8 card;
    guint8 other;
} Step;

typedef struct {
    const RhPtRules *rules;
    RhPtEffort *effort;
    RhPtHeap heap; /* its ranks go on with the talon's */
    RhPtTable table;
    guint64 talon;
    guint64 goal;
    guint64 partners[RH_PT_HEAP_CARDS];
    guint8 ids[RH_PT_HEAP_CARDS];
    Step steps[RH_PT_DECK]; /* from the win backwards */
    int step_count;
} Pairs;

gboolean rh_pt_is_pairs_game(const RhPtRules *rules)
{
    return rules->goal == RH_PT_GOAL_PAIRS && rules->build == RH_PT_BUILD_NONE &&
           rules->space == RH_PT_SPACE_NEVER && rules->cells == 0 && rules->reserve == 0 &&
           rules->decks == 1 && rules->redeal == RH_PT_REDEAL_NONE &&
           rules->refill == RH_PT_REFILL_NONE &&
           (rules->stock_size == 0 || (rules->draw_to == RH_PT_DRAW_WASTE && rules->draw == 1 &&
                                       rules->wastes == 1 && rules->draw_over_spaces));
}

static gboolean can_match(const Pairs *pairs, guint64 cards, guint64 partners)
{
    if (!cards)
        return TRUE;
    for (guint64 choices = pairs->partners[__builtin_ctzll(cards)] & partners; choices;
         choices &= choices - 1) {
        if (can_match(pairs, cards & (cards - 1) & ~(choices & -choices),
                      partners & ~(choices & -choices) & ~(cards & -cards)))
            return TRUE;
    }
    return FALSE;
}

static gboolean rank_can_go(const Pairs *pairs, guint64 left, int rank)
{
    const int other = pairs->rules->sum - rank;
    const guint64 both = pairs->heap.of_rank[rank] | pairs->heap.of_rank[other];

    return other == 0 || can_match(pairs, both & left & pairs->goal, left);
}

static gboolean wins(Pairs *pairs, const Spot *spot);

static gboolean wins_by(Pairs *pairs, Spot after, int card, int other)
{
    after.left &= ~(BIT(card) | BIT(other));
    after.free = rh_pt_heap_free_after(
        &pairs->heap, rh_pt_heap_free_after(&pairs->heap, after.free, after.left, card), after.left,
        other);
    if (!rank_can_go(pairs, after.left, pairs->heap.ranks[card]) || !wins(pairs, &after))
        return FALSE;
    pairs->steps[pairs->step_count++] = (Step){(guint8)card, (guint8)other};
    return TRUE;
}

static gboolean wins_with(Pairs *pairs, const Spot *spot, int card, guint64 others)
{
    for (others &= pairs->partners[card]; others;) {
        const int other = 63 - __builtin_clzll(others);

        if (wins_by(pairs, *spot, card, other))
            return TRUE;
        others ^= BIT(other);
    }
    return FALSE;
}

static int waste_top(const Pairs *pairs, const Spot *spot)
{
    const guint64 waste = spot->left & pairs->talon & (BIT(spot->cursor) - 1);

    return waste ? 63 - __builtin_clzll(waste) : NO_CARD;
}

/* Goes once round the talon, trying each of its cards when it first can be played. */
static gboolean wins_from_talon(Pairs *pairs, Spot spot)
{
    const RhPtRules *rules = pairs->rules;
    const int start = spot.cursor;
    int waste = waste_top(pairs, &spot);

    if (wins_with(pairs, &spot, waste, spot.free))
        return TRUE;
    for (gboolean again = FALSE; !again || spot.cursor < start;) {
        const guint64 stock = spot.left & pairs->talon & -BIT(spot.cursor);

        if (!stock) {
            if (again || spot.redeals == rules->most_redeals)
                break;
            again = TRUE;
            spot.redeals += rules->most_redeals != RH_PT_UNLIMITED;
            spot.cursor = 0;
            waste = NO_CARD;
            continue;
        }

        const int card = __builtin_ctzll(stock);

        /* Once the card has gone, it is all one whether it was drawn. */
        spot.cursor = card + 1;
        if (wins_with(pairs, &spot, card, spot.free | (rules->open_stock ? BIT(waste) : 0)))
            return TRUE;
        waste = card;
    }
    return FALSE;
}

static gboolean wins(Pairs *pairs, const Spot *spot)
{
    const RhPtHeap *heap = &pairs->heap;
    const RhPtRules *rules = pairs->rules;
    const guint64 alone = spot->free & heap->of_rank[rules->sum];
    const int waste = waste_top(pairs, spot);
    const int time = spot->redeals * RH_PT_HEAP_CARDS + (waste == NO_CARD ? 0 : waste);

    if (!(spot->left & pairs->goal))
        return TRUE;
    if (alone)
        return wins_by(pairs, *spot, __builtin_ctzll(alone), NO_CARD);
    if (!rh_pt_spend(pairs->effort, 1) ||
        !rh_pt_table_visit(
            &pairs->table, spot->left,
            rules->most_redeals == RH_PT_UNLIMITED ? 0 : (guint)(time + (waste != NO_CARD))))
        return FALSE;
    for (guint64 cards = spot->free; cards;) {
        const int card = 63 - __builtin_clzll(cards);
        guint64 others = cards ^= BIT(card);

        if (rules->pair_with_cover && rules->has_shape && !rules->hide_covered)
            others |= rh_pt_heap_free_after(heap, 0, spot->left ^ BIT(card), card);
        if (wins_with(pairs, spot, card, others))
            return TRUE;
    }
    return wins_from_talon(pairs, *spot);
}

static void find_partners(Pairs *pairs, int count)
{
    const RhPtHeap *heap = &pairs->heap;

    for (int card = 0; card < count; card++) {
        guint64 apart = heap->of_rank[pairs->rules->sum - heap->ranks[card]] & ~BIT(card);

        for (int other = 0; other < heap->count; other++) {
            const gboolean touching = (heap->under[card] | heap->over[card]) >> other & 1;

            if ((heap->beneath[card] >> other & 1 || heap->beneath[other] >> card & 1) &&
                !(touching && pairs->rules->pair_with_cover))
                apart &= ~BIT(other);
        }
        pairs->partners[card] = apart;
    }
}

/* Cards of the talon that go alone are left out, as they go when they show. */
static Spot set_up(Pairs *pairs, const RhPtPosition *position)
{
    const RhPtRules *rules = pairs->rules;
    RhPtHeap *heap = &pairs->heap;
    const int waste = rh_pt_total(rules, position, RH_PT_WASTE);
    const int talon = waste + rh_pt_total(rules, position, RH_PT_STOCK);

    rh_pt_heap_init(heap, rules, position);
    for (int card = 0; card < heap->count + talon; card++) {
        const int drawn = card - heap->count - waste;
        const int index = drawn < 0 ? card : heap->count + talon - 1 - drawn;

        pairs->ids[card] = position->ids[index];
        heap->ranks[card] = (guint8)rh_pt_card_rank(position->cards[index]);
        if (card >= heap->count && heap->ranks[card] != rules->sum) {
            heap->of_rank[heap->ranks[card]] |= BIT(card);
            pairs->talon |= BIT(card);
        }
    }
    find_partners(pairs, heap->count + talon);
    pairs->goal = heap->all | (rules->win == RH_PT_WIN_ALL ? pairs->talon : 0);
    return (Spot){heap->all | pairs->talon, heap->free, heap->count + waste, position->redeals};
}

/* The place that a card tops, or RH_PT_NOWHERE. */
static int find_on_top(const Pairs *pairs, const RhPtPosition *position, int card)
{
    for (int place = 0; card != NO_CARD && place < rh_pt_first(pairs->rules, RH_PT_FOUNDATION);
         place++) {
        if (rh_pt_size(position, place) > 0 &&
            position->ids[rh_pt_index(position, place, 1)] == pairs->ids[card])
            return place;
    }
    return RH_PT_NOWHERE;
}

/* The move that comes next on the way to a step: a lone card of the talon, the step, or a draw. */
static RhPtMove next_move(const Pairs *pairs, const RhPtPosition *position, int *steps_left)
{
    const RhPtRules *rules = pairs->rules;

    for (int place = rh_pt_first(rules, RH_PT_WASTE); place < rh_pt_first(rules, RH_PT_FOUNDATION);
         place++) {
        if (!rh_pt_fault(rules, position, rh_pt_removal(place, RH_PT_NOWHERE)))
            return rh_pt_removal(place, RH_PT_NOWHERE);
    }
    if (*steps_left > 0) {
        const Step step = pairs->steps[*steps_left - 1];
        const RhPtMove move = rh_pt_removal(find_on_top(pairs, position, step.card),
                                            find_on_top(pairs, position, step.other));

        if (!rh_pt_fault(rules, position, move)) {
            --*steps_left;
            return move;
        }
    }
    return (RhPtMove){rh_pt_total(rules, position, RH_PT_STOCK) > 0 ? RH_PT_DRAW : RH_PT_REDEAL};
}

RhVerdict rh_pt_search_pairs(const RhPtRules *rules, const RhPtPosition *position,
                             RhPtEffort *effort, RhPtLine *line)
{
    Pairs pairs = {rules, effort, .table = rh_pt_table_new(TIME_BITS)};
    const Spot spot = set_up(&pairs, position);
    RhPtPosition now = *position;
    gboolean won = TRUE;

    for (int rank = RH_PT_ACE; rank <= rules->ranks; rank++)
        won = won && rank_can_go(&pairs, spot.left, rank);
    won = won && wins(&pairs, &spot);
    rh_pt_table_clear(&pairs.table);
    if (!won)
        return effort->nodes > effort->budget ? RH_VERDICT_UNKNOWN : RH_VERDICT_UNWINNABLE;
    while (!rh_pt_is_won(rules, &now)) {
        const RhPtMove move = next_move(&pairs, &now, &pairs.step_count);

        g_return_val_if_fail(!rh_pt_fault(rules, &now, move), RH_VERDICT_UNKNOWN);
        rh_pt_line_add(line, move);
        rh_pt_play(rules, &now, move);
    }
    return RH_VERDICT_WINNABLE;
}
