/* The model of games that build in columns: which moves to try, and what each would cost.
 *
 * These are left out, as another move is always as good:
 * - to a second space, or of a whole pile to a space, unless a deal on to the piles is to come;
 * - a draw by itself, as it can wait until the card that it brings is played;
 * - of part of a run, unless the card under it can then go up, where runs move freely;
 * - of part of a run through cells to a space, which single moves also reach. */
#include "games/patience/solver/column-board.h"

typedef struct {
    const RhPtColumns *model;
    const RhPtColumnBoard *board;
    const gint16 *w;
    RhPtChoice *next;
    int lane;
    int room_costs[3];              /* with one empty cell or pile fewer, as many, and one more */
    guint32 spaces;                 /* a bit for each that is worth trying */
    guint64 taken;                  /* the codes that some pile's top card takes */
    guint64 movable;                /* the top cards of piles, and the loose ones */
    int buried[RH_PT_MOST_COLUMNS]; /* the cost of each further card on a pile */
    const RhPtLink *tops[RH_PT_MOST_COLUMNS];
    guint64 top_codes;
    guint32 topped_by[RH_PT_CODES]; /* for each of those, a bit for each pile that it tops */
} Lister;

/* Cards that are picked up. */
typedef struct {
    RhPtMove move;
    const guint8 *codes; /* from the top */
    int count;
    int cost;       /* of the board without them, but for its room */
    int frees_room; /* 0 or 1 */
} Hand;

static inline void offer(Lister *list, const Hand *hand, int to, int cost, int takes_room)
{
    RhPtChoice *choice = list->next++;

    choice->move = hand->move;
    choice->move.to = (guint8)to;
    choice->cost = (gint16)MIN(
        hand->cost + cost + list->room_costs[1 + hand->frees_room - takes_room], G_MAXINT16);
    choice->lane = (guint8)list->lane;
}

static inline int cell_cost(const Lister *list, int code)
{
    return list->w[RH_PT_W_CELL] + (list->w[RH_PT_W_CELL_RANK] * (code & 15) >> 2);
}

static void offer_pile(Lister *list, const Hand *hand, int to)
{
    const RhPtLink *top = list->tops[to];
    const int limit = list->model->rules->pile_limit;
    int cost = hand->count * list->buried[to];

    if (limit && top->size + hand->count > limit)
        return;
    if (hand->count == 1) {
        cost += rh_pt_cost_on(list->model, top, hand->codes[0]);
    } else {
        RhPtLink pile = *top;

        for (int i = hand->count; i-- > 0;)
            rh_pt_heap_on(list->model, &pile, hand->codes[i]);
        cost += pile.cost - top->cost;
    }
    offer(list, hand, to, cost, top->size == 0);
}

static inline void offer_cards(Lister *list, const Hand *hand)
{
    const int code = hand->move.verb;

    for (guint64 parents = list->model->parents[code] & list->top_codes; parents;
         parents &= parents - 1) {
        guint32 piles = list->topped_by[__builtin_ctzll(parents)] & ~(1U << hand->move.from);

        for (; piles; piles &= piles - 1)
            offer_pile(list, hand, __builtin_ctz(piles));
    }
}

static inline void offer_spaces(Lister *list, const Hand *hand)
{
    if (!(list->model->takes[RH_PT_NO_CODE] >> hand->move.verb & 1))
        return;
    for (guint32 spaces = list->spaces; spaces; spaces &= spaces - 1)
        offer_pile(list, hand, __builtin_ctz(spaces));
}

static inline void offer_home(Lister *list, const Hand *hand)
{
    const int code = hand->move.verb;

    if (list->board->wanted >> code & 1)
        offer(list, hand, RH_PT_AT_HOME, list->board->safe >> code & 1 ? 0 : list->w[RH_PT_W_RASH],
              0);
}

/* A card that is not in a pile. */
static void offer_card(Lister *list, RhPtMove move, int cost, int frees_room)
{
    const Hand hand = {move, &move.verb, 1, cost, frees_room};

    offer_home(list, &hand);
    offer_cards(list, &hand);
    offer_spaces(list, &hand);
    if (list->board->free_cells > 0 && move.from != RH_PT_AT_CELL && move.from != RH_PT_AT_HOME)
        offer(list, &hand, RH_PT_AT_CELL, cell_cost(list, move.verb), 1);
}

static int uncovering_gain(const Lister *list, const RhPtLink *rest)
{
    return rest->size == 0
               ? 0
               : list->w[RH_PT_W_FREES_WANTED] * (int)(list->board->wanted >> rest->code & 1) +
                     list->w[RH_PT_W_FREES_MOVABLE] * (int)(list->taken >> rest->code & 1) +
                     list->w[RH_PT_W_FREES_PARENT] *
                         ((list->model->takes[rest->code] & list->movable) != 0);
}

/* How many cards may move together to a card, and to a space. */
typedef struct {
    int to_card;
    int to_space;
} Reach;

static void offer_from_pile(Lister *list, int from, int cost, Reach reach, RhPtMove last)
{
    const RhPtColumns *model = list->model;
    const RhPtLift lift = model->rules->lift;
    const gboolean ordered = rh_pt_board_is_ordered(model, list->board);
    const RhPtLink *top = list->tops[from];
    const RhPtLink *link = top;
    const int longest = MIN(top->lifts, reach.to_card);
    guint8 codes[RH_PT_MOST_CARDS];
    int buried = list->buried[from];

    cost -= top->cost + (last.from == from) * list->w[RH_PT_W_SAME_PILE];
    for (int count = 1; count <= longest; count++, link = &model->links[link->under]) {
        const RhPtLink *rest = &model->links[link->under];
        const gboolean whole = rest->size == 0;
        const gboolean to_space =
            list->spaces && (!whole || ordered) &&
            (lift != RH_PT_LIFT_ONE || count == 1 || count == MIN(longest, reach.to_space));

        codes[count - 1] = link->code;
        buried -= list->w[RH_PT_W_BURIES] * (int)(list->board->wanted >> link->code & 1);
        if (count > 1 && !to_space && !(list->taken >> link->code & 1))
            continue;

        const Hand hand = {
            {link->code, (guint8)from, 0, (guint8)count},
            codes,
            count,
            cost + rest->cost - count * buried - uncovering_gain(list, rest) +
                ((last.to == from) & (last.verb == link->code)) * list->w[RH_PT_W_SAME_CARD],
            whole,
        };

        if (count == 1)
            offer_home(list, &hand);
        if (count == 1 && list->board->free_cells > 0)
            offer(list, &hand, RH_PT_AT_CELL, cell_cost(list, link->code), 1);
        if (!whole && (lift == RH_PT_LIFT_PILE || (lift == RH_PT_LIFT_TOP_OR_PILE && count > 1)))
            continue;
        if (!model->splits_runs_freely && !ordered && count < top->lifts &&
            !(list->board->wanted >> rest->code & 1))
            continue;
        offer_cards(list, &hand);
        if (to_space)
            offer_spaces(list, &hand);
    }
}

/* The talon as it is now. */
typedef struct {
    int count;
    guint8 slots[RH_PT_MOST_CARDS + 1];
    int lowness[RH_PT_MOST_CARDS + 1]; /* of all the cards before each */
} Talon;

static void read_talon(const Lister *list, Talon *talon)
{
    const RhPtColumns *model = list->model;

    talon->count = talon->lowness[0] = 0;
    for (int word = 0; 32 * word < model->talon_size; word++) {
        for (guint32 bits = list->board->words[model->piles + word]; bits; bits &= bits - 1) {
            const int slot = 32 * word + __builtin_ctz(bits);

            talon->lowness[talon->count + 1] =
                talon->lowness[talon->count] + model->rules->ranks - 1 - (model->talon[slot] & 15);
            talon->slots[talon->count++] = (guint8)slot;
        }
    }
    talon->slots[talon->count] = (guint8)model->talon_size;
}

static int waste_cost(const Lister *list, const Talon *talon, int drawn, int redeals)
{
    const int most = list->model->rules->most_redeals;

    if (most == RH_PT_UNLIMITED)
        return 0;
    return list->w[RH_PT_W_REDEAL] * redeals + list->w[RH_PT_W_WASTE] * drawn +
           (redeals == most ? list->w[RH_PT_W_WASTE_LOW] * talon->lowness[drawn] >> 2 : 0);
}

/* By how much of all its passes the stock has been through. */
static int talon_lane(const Lister *list, const Talon *talon, int drawn, int redeals)
{
    const RhPtColumns *model = list->model;

    if (model->model.lanes == 1)
        return 0;
    return (redeals * model->talon_size + talon->slots[drawn]) * model->model.lanes /
           ((model->rules->most_redeals + 1) * model->talon_size + 1);
}

static void offer_from_talon(Lister *list, const Talon *talon, int cost)
{
    const RhPtColumns *model = list->model;
    const RhPtRules *rules = model->rules;
    const int passes = list->board->redeals == rules->most_redeals ? 1 : 2;
    const guint64 playable =
        list->board->free_cells > 0
            ? G_MAXUINT64
            : list->board->wanted | list->taken | (list->spaces ? model->takes[RH_PT_NO_CODE] : 0);
    guint8 reached[RH_PT_MOST_CARDS + 1] = {TRUE};

    /* Where passes are free, drawing is still tedious. */
    const int tedium = rules->most_redeals == RH_PT_UNLIMITED ? list->w[RH_PT_W_WASTE] : 0;
    int draws = 0;

    for (int pass = 0; pass < passes; pass++) {
        const int redeals = list->board->redeals + pass;

        for (int drawn = pass ? 0 : list->board->drawn;;
             drawn = MIN(drawn + rules->draw, talon->count), draws++) {
            if (!reached[drawn] && playable >> model->talon[talon->slots[drawn - 1]] & 1) {
                const RhPtMove move = {model->talon[talon->slots[drawn - 1]],
                                       pass ? RH_PT_AT_NEXT_PASS : RH_PT_AT_TALON, 0,
                                       (guint8)drawn};

                list->lane = talon_lane(list, talon, drawn, redeals);
                offer_card(list, move,
                           cost - list->w[RH_PT_W_STOCK] + tedium * draws / 4 +
                               waste_cost(list, talon, drawn - 1, redeals),
                           0);
            }
            reached[drawn] = TRUE;
            if (drawn == talon->count)
                break;
        }
    }
}

static void offer_deal(Lister *list, int cost, int spaces)
{
    const RhPtColumns *model = list->model;
    const int count = MIN(model->piles, model->talon_size - list->board->drawn);
    int on_piles = 0;

    for (int pile = 0; pile < model->piles; pile++) {
        on_piles += list->tops[pile]->size;
        if (pile < count)
            cost +=
                rh_pt_cost_on(model, list->tops[pile], model->talon[list->board->drawn + pile]) +
                list->buried[pile] - list->w[RH_PT_W_STOCK];
    }
    list->lane = MIN(list->lane + 1, model->model.lanes - 1);
    if (model->rules->draw_over_spaces || spaces == 0 || on_piles < model->piles)
        offer(list, &(Hand){{0, RH_PT_AT_STOCK}, .cost = cost}, RH_PT_AT_STOCK, 0, 0);
}

static void offer_from_home(Lister *list, int cost)
{
    const RhPtRules *rules = list->model->rules;
    guint64 tops = 0;

    for (int i = 0; i < list->model->foundations; i++) {
        const int staying =
            rules->foundations[i].start != RH_PT_NO_CARD || rules->base != RH_PT_BASE_FIXED;

        if (list->board->heights[i] > staying)
            tops |= RH_PT_BIT(16 * rules->foundations[i].suit + list->board->heights[i] - 1);
    }
    for (; tops; tops &= tops - 1)
        offer_card(list, (RhPtMove){(guint8)__builtin_ctzll(tops), RH_PT_AT_HOME}, cost, 0);
}

/* Notes what the piles take, and returns their cost. */
static int survey_piles(Lister *list)
{
    const RhPtColumns *model = list->model;
    int cost = 0, depths = 0;

    for (int pile = 0; pile < model->piles; pile++) {
        const RhPtLink *top = list->tops[pile] = &model->links[list->board->words[pile]];
        int wanted = 0;

        list->buried[pile] = 0;
        if (top->size == 0) {
            list->spaces |= 1U << pile;
            continue;
        }
        list->taken |= model->takes[top->code];
        list->topped_by[top->code] =
            1U << pile | (list->top_codes >> top->code & 1 ? list->topped_by[top->code] : 0);
        list->top_codes |= RH_PT_BIT(top->code);
        cost += top->cost;
        for (const RhPtLink *link = top; link->cards & list->board->wanted;
             link = &model->links[link->under]) {
            wanted += (int)(list->board->wanted >> link->code & 1);
            depths += (int)(list->board->wanted >> link->code & 1) * (top->size - link->size);
        }
        list->buried[pile] = list->w[RH_PT_W_BURIES] * wanted;
    }
    list->movable = list->top_codes | list->board->loose;
    return cost + list->w[RH_PT_W_BURIES] * depths;
}

static gboolean is_in_cell(const Lister *list, int code)
{
    const RhPtRules *rules = list->model->rules;

    return rules->reserve == 0 || rules->reserve_kind != RH_PT_RESERVE_OPEN ||
           !rh_pt_board_has(list->model, list->board, code);
}

static int loose_cost(const Lister *list, int code)
{
    return is_in_cell(list, code) ? cell_cost(list, code) : list->w[RH_PT_W_RESERVE];
}

static void offer_from_elsewhere(Lister *list, int cost, RhPtMove last)
{
    const RhPtColumnBoard *board = list->board;
    const RhPtRules *rules = list->model->rules;

    for (guint64 loose = board->loose; loose; loose &= loose - 1) {
        const int code = __builtin_ctzll(loose);
        const gboolean in_cell = is_in_cell(list, code);

        offer_card(list, (RhPtMove){(guint8)code, in_cell ? RH_PT_AT_CELL : RH_PT_AT_RESERVE},
                   cost - loose_cost(list, code) +
                       (last.verb == code ? list->w[RH_PT_W_SAME_CARD] : 0),
                   in_cell);
    }
    if (board->stacked > 0 && (rules->reserve_kind != RH_PT_RESERVE_BLIND || board->stacked == 1))
        offer_card(list, (RhPtMove){list->model->stack[board->stacked - 1], RH_PT_AT_STACK},
                   cost - list->w[RH_PT_W_RESERVE], 0);
    if (rules->take_back)
        offer_from_home(list, cost);
}

int rh_pt_column_choices(RhPtModel *base, const void *data, RhPtMove last, RhPtChoice *choices)
{
    const RhPtColumns *model = (const RhPtColumns *)base;
    const RhPtColumnBoard *board = data;
    Lister list;
    Talon talon;

    /* Zeroing the rest would cost a tenth of the search. */
    list.model = model;
    list.board = board;
    list.w = base->weights.of;
    list.next = choices;
    list.spaces = 0;
    list.taken = list.top_codes = 0;

    int cost = survey_piles(&list) + list.w[RH_PT_W_RESERVE] * board->stacked, waste = 0;
    const int spaces = list.spaces ? rh_pt_count_bits(list.spaces) : 0;
    const int doublings = model->rules->space == RH_PT_SPACE_ANY ? MIN(spaces, 8) : 0;
    Reach reach = {RH_PT_MOST_CARDS, RH_PT_MOST_CARDS};

    if (model->rules->lift == RH_PT_LIFT_ONE)
        reach = model->has_supermoves ? (Reach){(board->free_cells + 1) << doublings,
                                                (board->free_cells + 1) << MAX(doublings - 1, 0)}
                                      : (Reach){1, 1};
    if (!rh_pt_board_is_ordered(model, board))
        list.spaces &= -list.spaces;
    for (int i = 0, room = board->free_cells + spaces - 1; i < 3; i++, room++)
        list.room_costs[i] = room == 0   ? list.w[RH_PT_W_NO_ROOM]
                             : room == 1 ? list.w[RH_PT_W_ONE_ROOM]
                                         : 0;
    for (guint64 loose = board->loose; loose; loose &= loose - 1)
        cost += loose_cost(&list, __builtin_ctzll(loose));
    if (model->has_talon) {
        read_talon(&list, &talon);
        cost += list.w[RH_PT_W_STOCK] * talon.count;
        waste = waste_cost(&list, &talon, board->drawn, board->redeals);
        list.lane = talon_lane(&list, &talon, board->drawn, board->redeals);
    } else {
        cost += list.w[RH_PT_W_STOCK] * (model->talon_size - board->drawn);
        list.lane = board->drawn
                        ? MIN((board->drawn + model->piles - 1) / model->piles, base->lanes - 1)
                        : 0;
    }
    for (int from = 0; from < model->piles; from++)
        offer_from_pile(&list, from, cost + waste, reach, last);
    offer_from_elsewhere(&list, cost + waste, last);
    if (model->has_talon)
        offer_from_talon(&list, &talon, cost);
    else if (board->drawn < model->talon_size)
        offer_deal(&list, cost, spaces);
    return (int)(list.next - choices);
}
