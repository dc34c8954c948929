#include "games/patience/bots/ways.h"

#include "games/patience/solver/cost.h"
#include "games/patience/solver/key.h"
#include "games/patience/solver/solver.h"
#include "games/patience/solver/table.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/state/play.h"
#include "games/patience/state/safety.h"

enum {
    ENOUGH_POSITIONS = 150, /* once there is a way */
    MOST_POSITIONS = 3000,
    STEP_COST = 3,
    DRAW_COST = 400,
    WORLD_PURPOSE = 0x5054,
};

/* Common sense, and not the solver's weights, which suit a search that sees every card. */
static const RhPtWeights building = {{
    [RH_PT_W_CARD] = 20,
    [RH_PT_W_PILE] = 25,
    [RH_PT_W_HIDDEN] = 40,
    [RH_PT_W_BREAK] = 12,
    [RH_PT_W_DEPTH] = 1,
    [RH_PT_W_OVER_LOWER] = 8,
    [RH_PT_W_OVER_OWN] = 8,
    [RH_PT_W_INVERSION] = 4,
    [RH_PT_W_BURIES] = 2,
    [RH_PT_W_CELL] = 50,
    [RH_PT_W_RESERVE] = 60,
    [RH_PT_W_STOCK] = 34,
    [RH_PT_W_NO_ROOM] = 10,
    [RH_PT_W_GAP] = 2,
}};
static const RhPtWeights untangling = {{
    [RH_PT_W_CARD] = 8,
    [RH_PT_W_PILE] = 30,
    [RH_PT_W_HIDDEN] = 30,
    [RH_PT_W_BREAK] = 40,
    [RH_PT_W_OFF_SUIT] = 22,
    [RH_PT_W_UPHILL] = 6,
    [RH_PT_W_STOCK] = 48,
}};

typedef struct {
    RhPtPosition position;
    int parent;
    RhPtMove move;
    guint depth;
    int cost; /* G_MAXINT once it has been gone on from */
} Node;

typedef struct {
    const RhPtState *view;
    GArray *nodes;
    RhPtTable met;
    RhPtWay *ways;
    int count;
} Finder;

gboolean rh_pt_is_progress(const RhPtState *view, RhPtMove move, const RhPtPosition *after)
{
    const RhPtRules *rules = view->rules;

    return (move.verb == RH_PT_REDEAL && rules->redeal == RH_PT_REDEAL_SHUFFLE) ||
           rh_pt_cards_home(rules, after) > view->tallies[RH_PT_TALLY_MOST_HOME] ||
           rh_pt_is_won(rules, after) || rh_pt_shows_unknown(rules, after);
}

static Node *node_at(const Finder *finder, int index)
{
    return &g_array_index(finder->nodes, Node, index);
}

static int cost_of(const RhPtRules *rules, const RhPtPosition *position, guint depth)
{
    return rh_pt_position_cost(rules, position,
                               rules->goal == RH_PT_GOAL_RUNS ? &untangling : &building) +
           STEP_COST * (int)depth;
}

static void trace(const Finder *finder, const Node *end, RhPtWay *way)
{
    way->len = end->depth;
    way->cost = end->cost;
    for (const Node *node = end; node->depth > 0; node = node_at(finder, node->parent))
        way->moves[node->depth - 1] = node->move;
}

/* Keeps the cheapest ways, in order, and of those that end alike only one. */
static void add_way(Finder *finder, const Node *end)
{
    int at = 0;

    while (at < finder->count &&
           !rh_pt_move_equal(finder->ways[at].moves[finder->ways[at].len - 1], end->move))
        at++;
    at = MIN(at, RH_PT_MOST_WAYS - 1);
    if (at < finder->count && finder->ways[at].cost <= end->cost)
        return;
    finder->count = MAX(finder->count, at + 1);
    for (; at > 0 && finder->ways[at - 1].cost > end->cost; at--)
        finder->ways[at] = finder->ways[at - 1];
    trace(finder, end, &finder->ways[at]);
}

static void go_on_from(Finder *finder, int index)
{
    const RhPtRules *rules = finder->view->rules;
    const Node from = *node_at(finder, index);
    RhPtMove moves[RH_PT_MOST_MOVES];
    const int count = rh_pt_list_moves(rules, &from.position, moves, RH_PT_MOST_MOVES);

    node_at(finder, index)->cost = G_MAXINT;
    for (int i = 0; i < count; i++) {
        Node next = {from.position, index, moves[i], from.depth + 1};
        const gboolean turns = moves[i].verb == RH_PT_DRAW || moves[i].verb == RH_PT_REDEAL;

        if (rh_pt_is_idle_shift(rules, &from.position, moves[i]))
            continue;
        rh_pt_play(rules, &next.position, moves[i]);
        if (rh_pt_is_progress(finder->view, moves[i], &next.position)) {
            /* What a draw or a shuffle brings is not known, so it is judged by what it leaves. */
            next.cost = cost_of(rules, turns ? &from.position : &next.position, next.depth) +
                        turns * DRAW_COST;
            add_way(finder, &next);
        } else if (next.depth < RH_PT_LONGEST_WAY &&
                   rh_pt_table_visit(&finder->met, rh_pt_position_key(rules, &next.position), 0)) {
            next.cost = cost_of(rules, &next.position, next.depth);
            g_array_append_val(finder->nodes, next);
        }
    }
}

/* The cheapest node that has not been gone on from, or −1. */
static int cheapest(const Finder *finder)
{
    int best = 0;

    for (int i = 1; i < (int)finder->nodes->len; i++) {
        if (node_at(finder, i)->cost < node_at(finder, best)->cost)
            best = i;
    }
    return node_at(finder, best)->cost == G_MAXINT ? -1 : best;
}

static void explore(Finder *finder)
{
    const RhPtState *view = finder->view;

    finder->met = rh_pt_table_new(0);
    g_array_append_val(finder->nodes, ((Node){view->position}));
    rh_pt_table_visit(&finder->met, rh_pt_position_key(view->rules, &view->position), 0);
    for (int index = 0;
         index >= 0 && finder->nodes->len < (finder->count > 0 ? ENOUGH_POSITIONS : MOST_POSITIONS);
         index = cheapest(finder))
        go_on_from(finder, index);
    rh_pt_table_clear(&finder->met);
}

int rh_pt_find_ways(const RhPtState *view, RhPtWay ways[RH_PT_MOST_WAYS])
{
    const RhPtRules *rules = view->rules;
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    Finder finder = {view, nodes, .ways = ways};

    for (int place = 0; place < rules->place_count; place++) {
        if (rh_pt_is_safe(rules, &view->position, place)) {
            const int to =
                rh_pt_foundation_for(rules, &view->position, rh_pt_top(&view->position, place));

            ways[0] = (RhPtWay){{rh_pt_move(place, 1, to)}, 1};
            return 1;
        }
    }
    explore(&finder);
    return finder.count;
}

gboolean rh_pt_find_tidying(const RhPtState *view, const RhSearch *search, guint64 budget,
                            RhPtWay *way)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    RhPtWay ways[RH_PT_MOST_WAYS];
    Finder finder = {view, nodes, .ways = ways};

    explore(&finder);
    /* With every position seen, tidying is known to lead nowhere. */
    if (cheapest(&finder) < 0)
        return FALSE;
    for (int i = 1; i < (int)nodes->len; i++) {
        Node *node = node_at(&finder, i);

        node->cost = cost_of(view->rules, &node->position, node->depth);
    }
    /* The tidiest is often a trap, as it fills the last space. A shorter line commits to less. */
    for (int index; (index = cheapest(&finder)) >= 0 && !rh_search_stopped(search);) {
        trace(&finder, node_at(&finder, index), way);
        if (rh_pt_try_in_world(view, 0, way->moves, way->len, search, budget) !=
            RH_VERDICT_UNWINNABLE)
            return TRUE;
        for (int i = 1; i < (int)nodes->len; i++) {
            if (i == index || node_at(&finder, i)->depth > MAX(way->len / 2, 1))
                node_at(&finder, i)->cost = G_MAXINT;
        }
    }
    return FALSE;
}

RhPtWay rh_pt_way_of_line(const RhPtState *view, const RhPtLine *line)
{
    RhPtPosition position = view->position;
    RhPtWay way = {0};

    while (way.len < MIN(line->len, RH_PT_LONGEST_WAY)) {
        const RhPtMove move = line->moves[way.len];

        way.moves[way.len++] = move;
        rh_pt_play(view->rules, &position, move);
        if (rh_pt_is_progress(view, move, &position))
            break;
    }
    return way;
}

static RhPtPosition imagine(const RhPtState *view, int world)
{
    RhPtState sample = *view;
    RhRng rng = rh_rng_derived((guint64)world, WORLD_PURPOSE);

    rh_pt_sample((RhState *)&sample, &rng);
    return sample.position;
}

RhVerdict rh_pt_try_in_world(const RhPtState *view, int world, const RhPtMove *moves, guint count,
                             const RhSearch *search, guint64 budget)
{
    RhPtPosition position = imagine(view, world);

    /* A card that turns up may finish a run, and so end a line early. */
    for (guint i = 0; i < count && !rh_pt_fault(view->rules, &position, moves[i]); i++)
        rh_pt_play(view->rules, &position, moves[i]);
    return rh_pt_ask(view->rules, &position, search, budget, NULL);
}
