/* The model of games that build in columns: making its moves. */
#include "games/patience/solver/column-board.h"

enum { NO_FOUNDATION = 99 };

typedef RhPtColumnBoard Board;

static void record(RhPtColumns *model, int from, int count, int to)
{
    if (G_UNLIKELY(model->model.record))
        rh_pt_line_add(model->model.record, rh_pt_move(from, count, to));
}

/* While recording: the cell or reserve that holds a code, which then holds another. */
static int swap_held(RhPtColumns *model, int code, int other)
{
    if (G_LIKELY(!model->model.record))
        return 0;

    int place = model->piles;

    while (model->held[place] != code)
        place++;
    model->held[place] = (guint8)other;
    return place;
}

guint32 rh_pt_column_add_link(RhPtColumns *model, guint32 under, int code)
{
    const RhPtLink *below = &model->links[under];
    RhPtLink *link = &model->links[model->model.parts];
    const gboolean fits = under && model->takes[below->code] >> code & 1;
    const gboolean in_suit = code + 1 == below->code;
    gboolean joins = fits;

    if (model->rules->lift == RH_PT_LIFT_SUIT_RUN)
        joins = fits && (code ^ below->code) < 16;
    *link = *below;
    rh_pt_heap_on(model, link, code);
    /* Blurred, a card in a run is any that would fit there. */
    link->key = rh_pt_mix(
        below->key + (guint64)(fits && model->model.blurs ? RH_PT_CODES + (code & 15) : code) + 1);
    link->under = under;
    link->lifts = joins || model->rules->lift == RH_PT_LIFT_ANY ? below->lifts + 1 : 1;
    link->suited = in_suit ? below->suited + 1 : 1;
    return model->model.parts++;
}

void rh_pt_column_find_wanted(const RhPtColumns *model, Board *board)
{
    int least[RH_PT_SUITS] = {NO_FOUNDATION, NO_FOUNDATION, NO_FOUNDATION, NO_FOUNDATION};
    guint64 wanted = 0, safe = 0;

    for (int i = 0; i < model->foundations; i++) {
        const int suit = model->rules->foundations[i].suit;

        wanted |= RH_PT_BIT(16 * suit + board->heights[i]);
        least[suit] = MIN(least[suit], board->heights[i]);
    }
    board->wanted = wanted;
    board->safe = 0;
    if (!model->has_safe_moves ||
        (!model->rules->draw_over_spaces && rh_pt_board_is_ordered(model, board)))
        return;

    const int black = MIN(least[RH_PT_CLUBS], least[RH_PT_SPADES]);
    const int red = MIN(least[RH_PT_DIAMONDS], least[RH_PT_HEARTS]);

    for (int suit = 0; suit < RH_PT_SUITS; suit++) {
        const int same = least[RH_PT_SPADES - suit];
        const int other = rh_pt_suit_is_red(suit) ? black : red;
        const int highest =
            MAX(MIN(same + model->lags[0].same_colour, other + model->lags[0].other_colour),
                MIN(same + model->lags[1].same_colour, other + model->lags[1].other_colour));

        safe |= (guint64)(least[suit] < highest) << (16 * suit + (least[suit] & 15));
    }
    board->safe = safe & wanted;
}

/* The first foundation of a card's suit that holds this many. */
static int find_foundation(const RhPtColumns *model, const Board *board, int code, int height)
{
    int index = 0;

    if (model->rules->has_suit_foundations)
        return code >> 4;
    while (model->rules->foundations[index].suit != code >> 4 || board->heights[index] != height)
        index++;
    return index;
}

static void send_home(RhPtColumns *model, Board *board, int code, int from)
{
    const int index = find_foundation(model, board, code, code & 15);

    board->heights[index]++;
    board->left--;
    rh_pt_column_find_wanted(model, board);
    record(model, from, 1, rh_pt_first(model->rules, RH_PT_FOUNDATION) + index);
}

static void clear_bit(const RhPtColumns *model, Board *board, int bit)
{
    board->words[model->piles + bit / 32] &= ~(1U << bit % 32);
}

static gboolean is_in_reserve(const RhPtColumns *model, const Board *board, int code)
{
    return model->rules->reserve > 0 && model->rules->reserve_kind == RH_PT_RESERVE_OPEN &&
           rh_pt_board_has(model, board, code);
}

/* The taking functions return the place that the card leaves, while recording. */

static int take_loose(RhPtColumns *model, Board *board, int code)
{
    board->loose &= ~RH_PT_BIT(code);
    if (is_in_reserve(model, board, code))
        clear_bit(model, board, code);
    else
        board->free_cells++;
    return swap_held(model, code, RH_PT_NO_CODE);
}

static void record_draws(RhPtColumns *model, int from, int to)
{
    for (; model->model.record && from < to; from += model->rules->draw)
        rh_pt_line_add(model->model.record, (RhPtMove){RH_PT_DRAW});
}

static int take_from_talon(RhPtColumns *model, Board *board, RhPtMove move)
{
    int count = 0, taken = 0;

    for (int slot = 0; slot < model->talon_size; slot++) {
        if (rh_pt_board_has(model, board, slot) && ++count == move.count)
            taken = slot;
    }
    if (move.from == RH_PT_AT_NEXT_PASS) {
        record_draws(model, board->drawn, count);
        if (model->model.record)
            rh_pt_line_add(model->model.record, (RhPtMove){RH_PT_REDEAL});
        board->drawn = 0;
        board->redeals += model->rules->most_redeals != RH_PT_UNLIMITED;
    }
    record_draws(model, board->drawn, move.count);
    clear_bit(model, board, taken);
    board->drawn = move.count - 1;
    return rh_pt_first(model->rules, RH_PT_WASTE);
}

static int take_card(RhPtColumns *model, Board *board, RhPtMove move)
{
    const int code = move.verb;

    if (move.from == RH_PT_AT_CELL || move.from == RH_PT_AT_RESERVE)
        return take_loose(model, board, code);
    if (move.from == RH_PT_AT_STACK) {
        board->stacked--;
        return rh_pt_first(model->rules, RH_PT_RESERVE);
    }
    if (move.from != RH_PT_AT_HOME)
        return take_from_talon(model, board, move);

    const int index = find_foundation(model, board, code, (code & 15) + 1);

    board->heights[index]--;
    board->left++;
    rh_pt_column_find_wanted(model, board);
    return rh_pt_first(model->rules, RH_PT_FOUNDATION) + index;
}

/* As the engine's forced moves. */
static void make_forced_moves(RhPtColumns *model, Board *board)
{
    const int ranks = model->rules->ranks;

    for (int pile = 0; pile < model->piles; pile++) {
        guint32 *top = &board->words[pile];

        while (model->foundations == 0 && model->links[*top].suited == ranks) {
            for (int i = 0; i < ranks; i++)
                *top = model->links[*top].under;
            board->left -= ranks;
        }
        if (*top == 0 && board->stacked > 0 && model->rules->refill)
            *top = rh_pt_column_add_link(model, 0, model->stack[--board->stacked]);
    }
}

static gboolean make_safe_move(RhPtColumns *model, Board *board)
{
    const RhPtRules *rules = model->rules;

    for (int pile = 0; pile < model->piles; pile++) {
        const RhPtLink *top = &model->links[board->words[pile]];

        if (board->safe >> top->code & 1) {
            board->words[pile] = top->under;
            send_home(model, board, top->code, pile);
            return TRUE;
        }
    }
    if (board->safe & board->loose) {
        const int code = __builtin_ctzll(board->safe & board->loose);

        send_home(model, board, code, take_loose(model, board, code));
        return TRUE;
    }
    if (board->stacked == 0 || !(board->safe >> model->stack[board->stacked - 1] & 1) ||
        (rules->reserve_kind == RH_PT_RESERVE_BLIND && board->stacked > 1))
        return FALSE;
    send_home(model, board, model->stack[--board->stacked], rh_pt_first(rules, RH_PT_RESERVE));
    return TRUE;
}

static guint64 talon_key(const RhPtColumns *model, const Board *board)
{
    guint64 key = 0;
    int count = 0, drawn = board->drawn;

    for (const guint32 *word = board->words + model->piles;
         word < (const guint32 *)((const guint8 *)board + model->model.board_size); word++) {
        key = rh_pt_mix(key + *word + 1);
        count += rh_pt_count_bits(*word);
    }
    /* Going round brings the same cards to the top from all of these. */
    if (model->rules->most_redeals == RH_PT_UNLIMITED &&
        (drawn % model->rules->draw == 0 || drawn == count))
        drawn = 0;
    return rh_pt_mix(key + (guint64)(drawn | board->redeals << 8 | board->stacked << 16));
}

/* What is home follows from what is not. */
guint64 rh_pt_column_settle(RhPtColumns *model, Board *board)
{
    const gboolean forces = model->foundations == 0 || model->rules->refill;
    const guint64 order = rh_pt_board_is_ordered(model, board) ? 2 : 0;

    do {
        if (forces)
            make_forced_moves(model, board);
    } while (make_safe_move(model, board));
    if (board->left == 0)
        return RH_PT_WON_KEY;

    guint64 key = rh_pt_mix(~board->loose);

    for (int pile = 0; pile < model->piles; pile++)
        key += model->links[board->words[pile]].key * (1 + order * (guint64)pile);
    if (model->rules->stock_size > 0 || model->rules->reserve > 0)
        key += talon_key(model, board);
    return key ? key : 1;
}

static void deal_on_piles(RhPtColumns *model, Board *board)
{
    for (int pile = 0; pile < model->piles && board->drawn < model->talon_size; pile++)
        board->words[pile] =
            rh_pt_column_add_link(model, board->words[pile], model->talon[board->drawn++]);
    record_draws(model, 0, 1);
    rh_pt_column_find_wanted(model, board);
}

static void make_room(RhPtColumns *model)
{
    if (G_UNLIKELY(model->model.parts + 2 * RH_PT_MOST_CARDS > model->link_room)) {
        model->link_room *= 2;
        model->links = g_renew(RhPtLink, model->links, model->link_room);
    }
}

guint64 rh_pt_column_play(RhPtModel *base, void *data, RhPtMove move)
{
    RhPtColumns *model = (RhPtColumns *)base;
    Board *board = data;
    guint8 codes[RH_PT_MOST_CARDS];
    int from = move.from, count = 1;

    make_room(model);
    if (move.from == RH_PT_AT_STOCK) {
        deal_on_piles(model, board);
        return rh_pt_column_settle(model, board);
    }
    codes[0] = move.verb;
    if (move.from >= RH_PT_AT_CELL)
        from = take_card(model, board, move);
    else
        for (count = 0; count < move.count;
             board->words[from] = model->links[board->words[from]].under)
            codes[count++] = model->links[board->words[from]].code;
    if (move.to == RH_PT_AT_HOME) {
        send_home(model, board, move.verb, from);
    } else if (move.to == RH_PT_AT_CELL) {
        board->loose |= RH_PT_BIT(move.verb);
        board->free_cells--;
        record(model, from, 1, swap_held(model, RH_PT_NO_CODE, move.verb));
    } else {
        record(model, from, count, move.to);
        while (count-- > 0)
            board->words[move.to] =
                rh_pt_column_add_link(model, board->words[move.to], codes[count]);
    }
    return rh_pt_column_settle(model, board);
}
