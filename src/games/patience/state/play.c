#include "games/patience/state/play.h"

#include <string.h>

/* Cards that are yet to be dealt, the next first. */
typedef struct {
    RhPtCard cards[RH_PT_MOST_CARDS];
    int count;
    int next;
} Pack;

typedef struct {
    RhPtCard cards[RH_PT_MOST_PLACES][RH_PT_MOST_CARDS];
    guint8 sizes[RH_PT_MOST_PLACES];
} Table;

static void shuffle_as_microsoft(guint32 state, Pack *pack)
{
    RhPtCard left[RH_PT_DECK];

    for (int i = 0; i < RH_PT_DECK; i++)
        left[i] = rh_pt_card(i / RH_PT_SUITS + 1, (RhPtSuit)(i % RH_PT_SUITS));
    for (guint32 count = RH_PT_DECK; count > 0; count--) {
        state = (state * 214013 + 2531011) & G_MAXINT32;

        const guint32 index = (state >> 16) % count;

        pack->cards[pack->count++] = left[index];
        left[index] = left[count - 1];
    }
}

static void shuffle(const RhPtRules *rules, RhChance *chance, Pack *pack)
{
    if (rules->microsoft_deals && chance->seed >= 1 && chance->seed <= RH_PT_LAST_MICROSOFT_DEAL) {
        shuffle_as_microsoft((guint32)chance->seed, pack);
        return;
    }
    for (int card = 0; card < RH_PT_DECK; card++) {
        /* Aces are dealt to rows, and leave the gaps. */
        const gboolean gap = rules->goal == RH_PT_GOAL_ROWS && rh_pt_card_rank(card) == RH_PT_ACE;

        for (int copy = 0; copy < rules->copies[card] + gap; copy++)
            pack->cards[pack->count++] = (RhPtCard)card;
    }
    rh_rng_shuffle(&chance->rng, pack->cards, (guint)pack->count);
}

static void put(Table *table, int place, RhPtCard card)
{
    table->cards[place][table->sizes[place]++] = card;
}

static RhPtCard pull(Pack *pack, RhPtCard card)
{
    RhPtCard *found = memchr(pack->cards, card, (gsize)pack->count);

    memmove(found, found + 1, (gsize)(pack->cards + --pack->count - found));
    return card;
}

static void start_foundations(const RhPtRules *rules, Pack *pack, Table *table)
{
    const RhPtCard first = pack->cards[0];
    gboolean first_placed = FALSE;

    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        const RhPtFoundation *foundation =
            &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
        const gboolean suits_first = !first_placed && (rules->goal != RH_PT_GOAL_SUITS ||
                                                       foundation->suit == rh_pt_card_suit(first));

        if (foundation->start != RH_PT_NO_CARD)
            put(table, place, pull(pack, foundation->start));
        else if (rules->base == RH_PT_BASE_DEALT && suits_first)
            put(table, place, pull(pack, first));
        else if (rules->base == RH_PT_BASE_MATES && !suits_first)
            put(table, place, pull(pack, rh_pt_card(rh_pt_card_rank(first), foundation->suit)));
        first_placed |= suits_first;
    }
}

static void sink_kings(const RhPtRules *rules, RhPtCard *cards, int size)
{
    for (int i = 0, sunk = 0; i < size; i++) {
        const RhPtCard card = cards[i];

        if (rh_pt_card_rank(card) == rules->ranks) {
            memmove(cards + sunk + 1, cards + sunk, (gsize)(i - sunk));
            cards[sunk++] = card;
        }
    }
}

static void deal_piles(const RhPtRules *rules, Pack *pack, Table *table)
{
    for (int row = 0, before = -1; before != pack->next; row++) {
        before = pack->next;
        RH_PT_EACH (pile, rules, RH_PT_PILE) {
            if (row < rules->dealt[pile])
                put(table, pile, pack->cards[pack->next++]);
        }
    }
    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        if (rules->sink_kings)
            sink_kings(rules, table->cards[pile], table->sizes[pile]);
        if (rules->goal == RH_PT_GOAL_ROWS && rh_pt_card_rank(table->cards[pile][0]) == RH_PT_ACE)
            table->sizes[pile] = 0;
    }
}

static void deal_pack(const RhPtRules *rules, Pack *pack, RhPtDeal *deal)
{
    const int reserve = rh_pt_first(rules, RH_PT_RESERVE);
    Table table;

    memset(table.sizes, 0, sizeof table.sizes);
    start_foundations(rules, pack, &table);
    deal_piles(rules, pack, &table);
    for (int i = 0; i < rules->cells_filled; i++)
        put(&table, rh_pt_first(rules, RH_PT_CELL) + i, pack->cards[pack->next++]);
    for (int i = 0; i < rules->reserve; i++)
        put(&table, reserve + (rules->reserve_kind == RH_PT_RESERVE_OPEN ? i : 0),
            pack->cards[pack->next++]);
    while (pack->count > pack->next)
        put(&table, rh_pt_first(rules, RH_PT_STOCK), pack->cards[--pack->count]);
    for (int place = 0, total = 0; place < rules->place_count; total += table.sizes[place++])
        memcpy(deal->cards + total, table.cards[place], table.sizes[place]);
    memcpy(deal->sizes, table.sizes, sizeof deal->sizes);
}

void rh_pt_deal(const RhPtRules *rules, RhChance chance, RhPtPosition *position)
{
    RhPtDeal deal = rules->board;

    if (!rules->has_board) {
        Pack pack = {0};

        shuffle(rules, &chance, &pack);
        deal_pack(rules, &pack, &deal);
    }
    g_warn_if_fail(rh_pt_position_lay_out(rules, position, &deal));
    for (int i = 0; rules->redeal == RH_PT_REDEAL_SHUFFLE && i < 2; i++)
        position->key = position->key << 32 | rh_rng_next(&chance.rng);
}

/* Whether a redeal leaves this pile's card where it is. */
static gboolean stays(const RhPtRules *rules, const RhPtPosition *position, int pile)
{
    return rules->goal == RH_PT_GOAL_ROWS &&
           pile % rules->ranks < rh_pt_row_in_order(rules, position, pile / rules->ranks);
}

/* Counts each card that a redeal gathers, and returns the total. */
static int gather(const RhPtRules *rules, const RhPtPosition *position, guint8 counts[RH_PT_DECK])
{
    int total = 0;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        for (int i = 0; i < rh_pt_size(position, pile) && !stays(rules, position, pile); i++) {
            counts[rh_pt_cards(position, pile)[i]]++;
            total++;
        }
    }
    return total;
}

int rh_pt_reshuffle(const RhPtRules *rules, const RhPtPosition *position, RhPtCard *cards)
{
    guint8 counts[RH_PT_DECK] = {0};
    const int total = gather(rules, position, counts);
    RhRng rng = rh_rng_derived(position->key, position->redeals);

    for (int card = 0, at = 0; card < RH_PT_DECK; at += counts[card++])
        memset(cards + at, card, counts[card]);
    rh_rng_shuffle(&rng, cards, (guint)total);
    return total;
}

/* Splits the piles' cards anew, as many to a pile as the first one was dealt. The last pile takes
 * any that are over. */
static void split_evenly(const RhPtRules *rules, RhPtPosition *position)
{
    const int total = rh_pt_total(rules, position, RH_PT_PILE);

    RH_PT_EACH (pile, rules, RH_PT_PILE)
        position->starts[pile] = (guint8)MIN(pile * rules->dealt[0], total);
}

/* Each row keeps the cards that are in order, then has its gap. */
static void deal_rows(const RhPtRules *rules, const RhPtPosition *before, RhPtPosition *position,
                      const RhPtCard *cards)
{
    int at = 0;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        const int kept = rh_pt_row_in_order(rules, before, pile / rules->ranks);

        position->starts[pile] = (guint8)at;
        if (pile % rules->ranks != kept)
            position->cards[at++] = pile % rules->ranks < kept ? rh_pt_top(before, pile) : *cards++;
    }
}

gboolean rh_pt_redeal_as(const RhPtRules *rules, RhPtPosition *position, const RhPtCard *cards,
                         int count)
{
    RhPtPosition before = *position;
    guint8 counts[RH_PT_DECK] = {0};
    const int total = rh_pt_total(rules, position, RH_PT_PILE);

    if (gather(rules, position, counts) != count)
        return FALSE;
    for (int i = 0; i < count; i++) {
        if (cards[i] >= RH_PT_DECK || counts[cards[i]]-- == 0)
            return FALSE;
    }
    if (rules->goal == RH_PT_GOAL_ROWS) {
        deal_rows(rules, &before, position, cards);
    } else {
        memcpy(position->cards, cards, (gsize)count);
        split_evenly(rules, position);
    }
    for (int i = 0; i < total; i++) {
        RhPtCard *old = memchr(before.cards, position->cards[i], (gsize)total);

        position->ids[i] = before.ids[old - before.cards];
        *old = RH_PT_NO_CARD;
    }
    position->redeals += rules->most_redeals != RH_PT_UNLIMITED;
    return TRUE;
}

static void bring_bottom_to_top(guint8 *bytes, int size)
{
    const guint8 bottom = bytes[0];

    memmove(bytes, bytes + 1, (gsize)size - 1);
    bytes[size - 1] = bottom;
}

static void redeal(const RhPtRules *rules, RhPtPosition *position)
{
    const int waste = rh_pt_first(rules, RH_PT_WASTE);
    RhPtCard cards[RH_PT_MOST_CARDS];

    switch (rules->redeal) {
    case RH_PT_REDEAL_SHUFFLE:
        rh_pt_redeal_as(rules, position, cards, rh_pt_reshuffle(rules, position, cards));
        return;
    case RH_PT_REDEAL_IN_ORDER:
        split_evenly(rules, position);
        break;
    case RH_PT_REDEAL_ROTATE:
        RH_PT_EACH (pile, rules, RH_PT_PILE) {
            if (rh_pt_size(position, pile) == 0)
                continue;
            bring_bottom_to_top(position->cards + position->starts[pile],
                                rh_pt_size(position, pile));
            bring_bottom_to_top(position->ids + position->starts[pile], rh_pt_size(position, pile));
        }
        break;
    default:
        while (rh_pt_size(position, waste) > 0)
            rh_pt_position_shift(rules, position, waste, 1, rh_pt_first(rules, RH_PT_STOCK));
    }
    position->redeals += rules->most_redeals != RH_PT_UNLIMITED;
}

static void draw(const RhPtRules *rules, RhPtPosition *position)
{
    static const RhPtRole targets[] = {[RH_PT_DRAW_WASTE] = RH_PT_WASTE,
                                       [RH_PT_DRAW_PILES] = RH_PT_PILE,
                                       [RH_PT_DRAW_FOUNDATION] = RH_PT_FOUNDATION};
    const int stock = rh_pt_first(rules, RH_PT_STOCK);

    RH_PT_EACH (place, rules, targets[rules->draw_to]) {
        for (int i = 0; i < rules->draw && rh_pt_size(position, stock) > 0; i++)
            rh_pt_position_shift(rules, position, stock, 1, place);
    }
}

void rh_pt_make(const RhPtRules *rules, RhPtPosition *position, RhPtMove move)
{
    const int discards = rh_pt_first(rules, RH_PT_FOUNDATION);

    switch (move.verb) {
    case RH_PT_MOVE:
        rh_pt_position_shift(rules, position, move.from, move.count, move.to);
        break;
    case RH_PT_REMOVE:
        if (move.to != RH_PT_NOWHERE)
            rh_pt_position_shift(rules, position, move.to, 1, discards);
        rh_pt_position_shift(rules, position, move.from, 1, discards);
        break;
    case RH_PT_DRAW:
        draw(rules, position);
        break;
    default:
        redeal(rules, position);
    }
}

static gboolean ends_in_whole_run(const RhPtRules *rules, const RhPtPosition *position, int pile)
{
    const RhPtCard top = rh_pt_top(position, pile);

    if (rh_pt_face_up(position, pile) < rules->ranks || rh_pt_card_rank(top) != RH_PT_ACE)
        return FALSE;
    for (int i = 1; i < rules->ranks; i++) {
        if (position->cards[rh_pt_index(position, pile, i + 1)] != top + i)
            return FALSE;
    }
    return TRUE;
}

static int refill_source(const RhPtRules *rules, const RhPtPosition *position)
{
    const RhPtRole role = rules->refill == RH_PT_REFILL_RESERVE ? RH_PT_RESERVE : RH_PT_WASTE;
    const int end = rules->groups[role == RH_PT_WASTE ? RH_PT_STOCK : role].end;

    for (int place = rh_pt_first(rules, role); place < end; place++) {
        if (rh_pt_size(position, place) > 0)
            return place;
    }
    return RH_PT_NOWHERE;
}

gboolean rh_pt_forced_move(const RhPtRules *rules, const RhPtPosition *position, RhPtMove *move)
{
    for (int pile = 0; rules->goal == RH_PT_GOAL_RUNS && pile < rh_pt_places(rules, RH_PT_PILE);
         pile++) {
        if (ends_in_whole_run(rules, position, pile)) {
            *move = rh_pt_move(pile, rules->ranks,
                               rh_pt_first_empty(rules, position, RH_PT_FOUNDATION));
            return TRUE;
        }
    }
    if (rules->refill == RH_PT_REFILL_NONE)
        return FALSE;
    *move = rh_pt_move(refill_source(rules, position), 1,
                       rh_pt_first_empty(rules, position, RH_PT_PILE));
    return move->from != RH_PT_NOWHERE && move->to != RH_PT_NOWHERE;
}

void rh_pt_settle(const RhPtRules *rules, RhPtPosition *position)
{
    for (RhPtMove move; rh_pt_forced_move(rules, position, &move);)
        rh_pt_make(rules, position, move);
}

void rh_pt_play(const RhPtRules *rules, RhPtPosition *position, RhPtMove move)
{
    rh_pt_make(rules, position, move);
    rh_pt_settle(rules, position);
}
