/* Depth-first search of games with one foundation that goes up and down. Suits mean nothing there.
 *
 * A position is passed over if it was met with more of the stock left, or if the ranks that remain
 * could not be chained even with every card free. */
#include "games/patience/solver/heap.h"
#include "games/patience/solver/searches.h"
#include "games/patience/solver/table.h"

enum { RANK_BITS = 4, TIME_BITS = 7, MEMO_BITS = 12, NO_RANK = 0 };

typedef struct {
    guint64 left;
    guint64 free;
    guint64 counts; /* of the cards left, in RANK_BITS for each rank */
    guint8 top;
    guint8 cell;
    guint8 drawn;
} Spot;

typedef struct {
    const RhPtRules *rules;
    RhPtEffort *effort;
    RhPtLine *line; /* built from the win backwards */
    RhPtHeap heap;
    RhPtTable table;
    guint16 follows[RH_PT_RANKS + 1]; /* a bit for each rank that may go on this one */
    guint64 playable[RH_PT_RANKS + 1];
    guint8 stock[RH_PT_MOST_CARDS];
    int stock_size;
    guint64 stock_counts[RH_PT_MOST_CARDS + 1]; /* from each card to the end */
    guint8 leads[RH_PT_RANKS + 1][2];           /* the ranks that each may follow, or NO_RANK */
    guint64 memo[1 << MEMO_BITS]; /* counts and top, then whether they can be chained */
} Chain;

gboolean rh_pt_is_chain_game(const RhPtRules *rules, const RhPtPosition *position)
{
    const int bits = rh_pt_total(rules, position, RH_PT_PILE) + RANK_BITS * (1 + rules->cells) +
                     (rules->stock_size > 0 ? TIME_BITS : 0);

    return rules->goal == RH_PT_GOAL_CHAIN && rules->build == RH_PT_BUILD_NONE &&
           rules->space == RH_PT_SPACE_NEVER && rules->cells <= 1 && rules->reserve == 0 &&
           rules->redeal == RH_PT_REDEAL_NONE && !rules->open_stock && rules->draw_over_spaces &&
           (rules->stock_size == 0 || rules->draw_to == RH_PT_DRAW_FOUNDATION) && bits < 64;
}

static guint64 one_of(int rank)
{
    return G_GUINT64_CONSTANT(1) << RANK_BITS * rank;
}

static int count_of(guint64 counts, int rank)
{
    return (int)(counts >> RANK_BITS * rank & 15);
}

/* Whether ranks can be joined so that each is entered or left as often as `ends` says, all in one
 * piece, with `round` joins between the highest and the lowest. */
static gboolean can_join(const int *ends, int ranks, int round)
{
    int joins = round, pieces = 0;

    for (int rank = 0; rank < ranks; rank++) {
        pieces += joins == 0 && ends[rank] > 0;
        joins = ends[rank] - joins;
        if (joins < 0)
            return FALSE;
    }
    return joins == round && pieces <= 1;
}

/* A chain is a walk along the ranks, which exists if its steps can be counted out (Euler). */
static gboolean can_chain(const RhPtRules *rules, const Spot *spot)
{
    const int ranks = rules->ranks;
    int ends[RH_PT_RANKS] = {0};

    for (int rank = 0; rank < ranks; rank++)
        ends[rank] = 2 * count_of(spot->counts, rank + 1) + (rank + 1 == spot->top);
    for (int last = 0; last < ranks; last++) {
        if (ends[last] < 2)
            continue;
        ends[last]--;
        for (int round = rules->kings == RH_PT_KINGS_WRAP ? MIN(ends[0], ends[ranks - 1]) : 0;
             round >= 0; round--) {
            if (can_join(ends, ranks, round))
                return TRUE;
        }
        ends[last]++;
    }
    return FALSE;
}

/* Whether some rank has more cards left than there are cards for them to follow. */
static gboolean lacks_leaders(const Chain *chain, const Spot *spot)
{
    const guint64 leaders = spot->counts + chain->stock_counts[spot->drawn] + one_of(spot->top);

    for (int rank = RH_PT_ACE; rank <= chain->rules->ranks; rank++) {
        const guint8 *leads = chain->leads[rank];

        if (count_of(spot->counts, rank) >
            count_of(leaders, leads[0]) + count_of(leaders, leads[1]))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_hopeless(Chain *chain, const Spot *spot)
{
    if (spot->top == NO_RANK || (chain->rules->cells > 0 && chain->rules->win == RH_PT_WIN_PILES))
        return FALSE;
    if (spot->drawn < chain->stock_size)
        return lacks_leaders(chain, spot);

    const guint64 key = spot->counts | spot->top;
    guint64 *memo = &chain->memo[rh_pt_mix(key) >> (64 - MEMO_BITS)];

    if (*memo >> 1 != key)
        *memo = key << 1 | (guint64)can_chain(chain->rules, spot);
    return !(*memo & 1);
}

static gboolean wins(Chain *chain, const Spot *spot, gboolean just_drawn);

static gboolean wins_by(Chain *chain, const Spot *after, RhPtMove move)
{
    if (!wins(chain, after, FALSE))
        return FALSE;
    rh_pt_line_add(chain->line, move);
    return TRUE;
}

static Spot played(Spot spot, int rank)
{
    spot.top = (guint8)rank;
    spot.counts -= one_of(rank);
    return spot;
}

/* Tries some cards of the piles, first those that keep most others from play. */
static gboolean wins_by_any(Chain *chain, const Spot *spot, guint64 cards, RhPtRole to)
{
    const RhPtHeap *heap = &chain->heap;

    while (cards) {
        int card = __builtin_ctzll(cards);

        for (guint64 others = cards & (cards - 1); others; others &= others - 1) {
            if (heap->burdens[__builtin_ctzll(others)] > heap->burdens[card])
                card = __builtin_ctzll(others);
        }
        cards ^= G_GUINT64_CONSTANT(1) << card;

        Spot after = to == RH_PT_CELL ? *spot : played(*spot, heap->ranks[card]);

        after.cell = to == RH_PT_CELL ? heap->ranks[card] : spot->cell;
        after.left ^= G_GUINT64_CONSTANT(1) << card;
        after.free = rh_pt_heap_free_after(heap, spot->free, after.left, card);
        if (wins_by(chain, &after, rh_pt_move(heap->piles[card], 1, rh_pt_first(chain->rules, to))))
            return TRUE;
    }
    return FALSE;
}

static gboolean wins(Chain *chain, const Spot *spot, gboolean just_drawn)
{
    const RhPtRules *rules = chain->rules;
    const guint64 key =
        ((spot->left << RANK_BITS | spot->top) << RANK_BITS * rules->cells | spot->cell) + 1;

    if (!spot->left &&
        (rules->win == RH_PT_WIN_PILES || (!spot->cell && spot->drawn == chain->stock_size)))
        return TRUE;
    if ((spot->counts && is_hopeless(chain, spot)) || !rh_pt_spend(chain->effort, 1))
        return FALSE;
    if (!rh_pt_table_visit(&chain->table, key, spot->drawn))
        return FALSE;
    if (wins_by_any(chain, spot, spot->free & chain->playable[spot->top], RH_PT_FOUNDATION))
        return TRUE;
    if (spot->cell && chain->follows[spot->top] >> spot->cell & 1) {
        Spot after = played(*spot, spot->cell);

        after.cell = NO_RANK;
        if (wins_by(chain, &after,
                    rh_pt_move(rh_pt_first(rules, RH_PT_CELL), 1,
                               rh_pt_first(rules, RH_PT_FOUNDATION))))
            return TRUE;
    }
    if (rules->cells > 0 && !spot->cell && wins_by_any(chain, spot, spot->free, RH_PT_CELL))
        return TRUE;

    /* A draw that changes no rank would be passed over in favour of this very position, so every
     * later card of the stock is tried from here, and no draw follows another. */
    for (Spot after = *spot; !just_drawn && after.drawn < chain->stock_size;) {
        after.top = chain->stock[after.drawn++];
        if (!wins(chain, &after, TRUE))
            continue;
        for (int i = spot->drawn; i < after.drawn; i++)
            rh_pt_line_add(chain->line, (RhPtMove){RH_PT_DRAW});
        return TRUE;
    }
    return FALSE;
}

static void tabulate_ranks(Chain *chain)
{
    const RhPtRules *rules = chain->rules;

    for (int top = NO_RANK; top <= rules->ranks; top++) {
        for (int rank = RH_PT_ACE; rank <= rules->ranks; rank++) {
            if (!rh_pt_chain_takes(rules, top ? rh_pt_card(top, RH_PT_CLUBS) : RH_PT_NO_CARD,
                                   rh_pt_card(rank, RH_PT_CLUBS)))
                continue;
            chain->follows[top] |= (guint16)(1 << rank);
            chain->leads[rank][chain->leads[rank][0] != NO_RANK] = (guint8)top;
            chain->playable[top] |= chain->heap.of_rank[rank];
        }
    }
}

static guint8 top_rank(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role)
{
    return rh_pt_total(rules, position, role) > 0
               ? (guint8)rh_pt_card_rank(rh_pt_top(position, rh_pt_first(rules, role)))
               : NO_RANK;
}

RhVerdict rh_pt_search_chain(const RhPtRules *rules, const RhPtPosition *position,
                             RhPtEffort *effort, RhPtLine *line)
{
    g_auto(RhPtLine) backwards = {0};
    g_autofree Chain *chain = g_new0(Chain, 1);

    chain->rules = rules;
    chain->effort = effort;
    chain->line = &backwards;
    chain->table = rh_pt_table_new(rules->stock_size > 0 ? TIME_BITS : 0);
    chain->stock_size = rh_pt_total(rules, position, RH_PT_STOCK);
    rh_pt_heap_init(&chain->heap, rules, position);
    tabulate_ranks(chain);
    for (int i = chain->stock_size; i-- > 0;) {
        chain->stock[i] = (guint8)rh_pt_card_rank(
            position->cards[rh_pt_index(position, rh_pt_first(rules, RH_PT_STOCK), i + 1)]);
        chain->stock_counts[i] = chain->stock_counts[i + 1] + one_of(chain->stock[i]);
    }

    Spot spot = {chain->heap.all, chain->heap.free, 0, top_rank(rules, position, RH_PT_FOUNDATION),
                 top_rank(rules, position, RH_PT_CELL)};

    for (int i = 0; i < position->starts[rules->groups[RH_PT_CELL].end]; i++)
        spot.counts += one_of(rh_pt_card_rank(position->cards[i]));

    const gboolean won = wins(chain, &spot, FALSE);

    rh_pt_table_clear(&chain->table);
    while (backwards.len > 0)
        rh_pt_line_add(line, backwards.moves[--backwards.len]);
    if (won)
        return RH_VERDICT_WINNABLE;
    return effort->nodes > effort->budget ? RH_VERDICT_UNKNOWN : RH_VERDICT_UNWINNABLE;
}
