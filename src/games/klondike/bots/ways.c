#include "games/klondike/bots/ways.h"

#include "games/klondike/state/state.h"

enum {
    MAX_LAYOUTS = 3000,
    MAX_STEPS = 40,
    COST_DRAW = 3,
    COST_FROM_WASTE = 9, /* more than any plain turning up */
    COST_STEP = 24,
    COST_SEND_UP = 10000, /* a last resort */
};

/* An arrangement of the face-up cards, reached without any gain. */
typedef struct Layout {
    RhKlPosition position;
    const struct Layout *parent;
    RhKlMove move;
    guint steps;
} Layout;

typedef struct {
    GPtrArray *layouts; /* in order of steps */
    GHashTable *visited;
    GArray *ways;
    GArray *classes; /* of each way's `after` */
    int most_up;
    int draws[RH_KL_TALON_MAX];
    gboolean complete;
} Finder;

GArray *rh_kl_ways_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(RhKlWay));
}

guint64 rh_kl_position_class(const RhKlPosition *position)
{
    guint64 shape = rh_kl_talon_is_at_hand(position)
                        ? 0
                        : position->passes * (RH_KL_TALON_MAX + 1) + position->waste_count;
    guint64 talon = 0;

    for (int suit = 0; suit < RH_KL_SUITS; suit++)
        shape = shape << 4 | position->foundations[suit];
    for (int index = 0; index < RH_KL_PILES; index++) {
        const RhKlPile *pile = &position->piles[index];
        const gboolean open =
            pile->count == 0 || (pile->down == 0 && rh_kl_card_rank(pile->cards[0]) == RH_KL_KING);

        shape = shape << 3 | (open ? 0 : pile->down + 1);
    }
    for (int i = 0; i < position->talon_count; i++)
        talon |= rh_kl_card_bit(position->talon[i]);
    talon *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return (talon ^ talon >> 32) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9) + shape;
}

RhKlCard rh_kl_safe_card(const RhKlPosition *position, guint64 except)
{
    RhKlCard best = RH_KL_NO_CARD;

    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++) {
        const int rank = position->foundations[suit] + 1;
        const RhKlCard card = rh_kl_card(rank, suit);

        if (rank <= RH_KL_KING && (best == RH_KL_NO_CARD || rank < rh_kl_card_rank(best)) &&
            !(except & rh_kl_card_bit(card)) && rh_kl_position_is_safe(position, card))
            best = card;
    }
    return best;
}

int rh_kl_draws_to_reach(const RhKlPosition *position, int index)
{
    const int draw = position->draw;
    const int ahead = index + 1 - position->waste_count;
    const gboolean last = index + 1 == position->talon_count;

    if (ahead >= 0 && (last || ahead % draw == 0))
        return (ahead + draw - 1) / draw;
    if ((index + 1) % draw != 0 || !rh_kl_position_may_redeal(position))
        return -1;
    return rh_kl_draws_to_reach(position, position->talon_count - 1) + 1 + (index + 1) / draw;
}

static guint hash_layout(gconstpointer data)
{
    const RhKlPosition *position = data;
    guint hash = 0;

    for (int index = 0; index < RH_KL_PILES; index++) {
        const RhKlPile *pile = &position->piles[index];

        for (int i = pile->down; i < pile->count; i++)
            hash = hash * 61 + pile->cards[i];
        hash = hash * 61 + RH_KL_NO_CARD;
    }
    return hash;
}

static gboolean same_layout(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(RhKlPosition)) == 0;
}

static void add_layout(Finder *finder, const Layout *layout)
{
    if (g_hash_table_contains(finder->visited, &layout->position))
        return;
    if (finder->layouts->len == MAX_LAYOUTS || layout->steps > MAX_STEPS) {
        finder->complete = FALSE;
        return;
    }

    Layout *kept = g_memdup2(layout, sizeof *layout);

    g_ptr_array_add(finder->layouts, kept);
    g_hash_table_add(finder->visited, &kept->position);
}

/* Layouts come in order of steps, so the first way into a class is a shortest one. */
static void add_way(Finder *finder, const Layout *layout, RhKlMove move, RhKlWay *way)
{
    rh_kl_position_play(&way->after, move);

    const guint64 class = rh_kl_position_class(&way->after);

    for (guint i = 0; i < finder->classes->len; i++) {
        if (g_array_index(finder->classes, guint64, i) == class)
            return;
    }
    way->cost += (int)(layout->steps * COST_STEP + way->draws * COST_DRAW);
    way->count = way->draws + layout->steps + 1;
    way->moves[way->count - 1] = move;
    for (; layout->parent; layout = layout->parent)
        way->moves[way->draws + layout->steps - 1] = layout->move;
    for (guint i = 0; i < way->draws; i++)
        way->moves[i] = RH_KL_DRAW;
    g_array_append_val(finder->classes, class);
    g_array_append_vals(finder->ways, way, 1);
}

static int first_pile_for(const RhKlPosition *position, RhKlCard card)
{
    for (int to = 0; to < RH_KL_PILES; to++) {
        if (rh_kl_pile_accepts(&position->piles[to], card))
            return to;
    }
    return RH_KL_NOWHERE;
}

/* Draws and the moves on the table do not affect each other, so drawing is no part of a layout. */
static void try_talon_card(Finder *finder, const Layout *layout, int index)
{
    const RhKlPosition *position = &layout->position;
    const RhKlCard card = position->talon[index];

    if (card == RH_KL_UNKNOWN || finder->draws[index] < 0)
        return;

    const int places[] = {
        rh_kl_position_can_go_up(position, card) ? RH_KL_FOUNDATION : RH_KL_NOWHERE,
        first_pile_for(position, card),
    };

    for (int i = 0; i < 2; i++) {
        if (places[i] == RH_KL_NOWHERE)
            continue;

        RhKlWay way = {RH_KL_GAIN_FROM_WASTE, COST_FROM_WASTE + i, finder->draws[index],
                       .after = *position};

        for (guint draw = 0; draw < way.draws; draw++)
            rh_kl_position_play(&way.after, RH_KL_DRAW);
        add_way(finder, layout, (RhKlMove){card, places[i]}, &way);
    }
}

/* Whether a move that turns nothing up can be left out. Twins take the same cards, so it does not
 * matter which one a run lies on until the other can go up. */
static gboolean is_pointless(const Layout *next, RhKlSpot from, const RhKlPosition *before)
{
    const RhKlMove move = next->move;

    if (move.to == RH_KL_FOUNDATION)
        return FALSE;
    if (move.to != first_pile_for(before, move.card))
        return TRUE;
    if (from.place == RH_KL_FOUNDATION)
        return rh_kl_position_is_safe(&next->position, move.card);
    if (from.index == 0)
        return rh_kl_card_rank(move.card) == RH_KL_KING;
    return !rh_kl_position_can_go_up(before, before->piles[from.place].cards[from.index - 1]);
}

static void try_table_move(Finder *finder, const Layout *layout, RhKlMove move)
{
    const RhKlPosition *position = &layout->position;
    const RhKlSpot from = rh_kl_position_find(position, move.card);
    Layout next = {*position, layout, move, layout->steps + 1};

    if (rh_kl_move_is_draw(move) || from.place == RH_KL_WASTE)
        return;
    if (rh_kl_position_play(&next.position, move)) {
        /* The deepest pile first. */
        add_way(finder, layout, move,
                &(RhKlWay){RH_KL_GAIN_TURN_UP, RH_KL_PILES - from.index, .after = *position});
        return;
    }
    if (is_pointless(&next, from, position))
        return;
    if (move.to == RH_KL_FOUNDATION && rh_kl_cards_up(position) == finder->most_up)
        add_way(finder, layout, move,
                &(RhKlWay){RH_KL_GAIN_SEND_UP, COST_SEND_UP, .after = *position});
    add_layout(finder, &next);
}

static int compare_ways(gconstpointer a, gconstpointer b)
{
    return ((const RhKlWay *)a)->cost - ((const RhKlWay *)b)->cost;
}

gboolean rh_kl_ways_find(const RhKlPosition *position, int most_up, GArray *ways)
{
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) visited = g_hash_table_new(hash_layout, same_layout);
    g_autoptr(GArray) classes = g_array_new(FALSE, FALSE, sizeof(guint64));
    Finder finder = {layouts, visited, ways, classes, most_up, .complete = TRUE};

    g_array_set_size(ways, 0);
    for (int i = 0; i < position->talon_count; i++)
        finder.draws[i] = rh_kl_draws_to_reach(position, i);
    add_layout(&finder, &(Layout){.position = *position});
    for (guint next = 0; next < layouts->len; next++) {
        const Layout *layout = layouts->pdata[next];
        RhKlMove moves[RH_KL_MOVES_MAX];
        const guint count = rh_kl_position_moves(&layout->position, moves);

        for (guint i = 0; i < count; i++)
            try_table_move(&finder, layout, moves[i]);
        for (int i = 0; i < position->talon_count; i++)
            try_talon_card(&finder, layout, i);
    }
    g_array_sort(ways, compare_ways);
    return finder.complete;
}

RhKlWay rh_kl_way_from_line(const RhKlPosition *position, const GArray *line)
{
    RhKlWay way = {.gain = RH_KL_GAIN_SEND_UP, .after = *position};

    while (way.gain == RH_KL_GAIN_SEND_UP && way.count < MIN(line->len, RH_KL_WAY_MAX)) {
        const RhKlMove move = g_array_index(line, RhKlMove, way.count);

        way.moves[way.count++] = move;
        if (rh_kl_move_is_draw(move)) {
            memmove(way.moves + way.draws + 1, way.moves + way.draws,
                    (way.count - 1 - way.draws) * sizeof move);
            way.moves[way.draws++] = move;
        }
        if (rh_kl_position_play(&way.after, move))
            way.gain = RH_KL_GAIN_TURN_UP;
        else if (way.after.talon_count < position->talon_count)
            way.gain = RH_KL_GAIN_FROM_WASTE;
    }
    return way;
}
