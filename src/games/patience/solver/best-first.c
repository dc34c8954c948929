#include "games/patience/solver/best-first.h"

#include "games/patience/solver/depth-first.h"
#include "games/patience/solver/table.h"

#include <string.h>

enum {
    BUCKETS = 8192,
    LEAST_COST = -512,
    COST_SHIFT = 1,
    FIRST_NODES = 256,
    FIRST_ENTRIES = 2048,
    PERSISTENCE_NODES = 20,
    VARIATION = 28, /* in 64ths of a weight, either way */
    SHORT_TRIES = 4,
    WARY_SHORT_TRIES = 12,
    MOST_BYTES = 96 << 20,
    /* After filling its memory, a search can still find a win by other weights, but no proof.
     * Games of many stages seldom have one within reach. */
    TRIES_WHEN_FULL = 2,
    STAGED_TRIES_WHEN_FULL = 24,
};

/* The model's board follows it. */
typedef struct {
    guint32 parent;
    RhPtMove move;
    guint32 depth;
    guint32 unused;
} Node;

/* A choice that waits. Entry 0 is none. */
typedef struct {
    guint32 next;
    guint32 parent;
    RhPtMove move;
} Entry;

/* The newest entry of the cheapest bucket goes first. */
typedef struct {
    guint32 waiting;
    guint32 first_word; /* no earlier one of `used` has a bit */
    guint64 used[BUCKETS / 64];
    guint32 newest[BUCKETS]; /* valid only where used */
} Lane;

typedef struct {
    RhPtModel *model;
    RhPtEffort *effort;
    RhPtTable table;
    gsize stride;
    guint8 *nodes;
    guint32 node_count;
    guint32 node_room;
    Entry *entries;
    guint32 entry_count;
    guint32 entry_room;
    guint32 free_entry;
    Lane *lanes;
    int turn;
    gboolean full;
} Search;

static Node *node_at(const Search *search, guint32 index)
{
    return (Node *)(search->nodes + index * search->stride);
}

static void push_all(Search *search, guint32 parent, const RhPtChoice *choices, int count,
                     int extra_cost)
{
    Entry *entries = search->entries;
    guint32 free_entry = search->free_entry;
    guint32 fresh = search->entry_count;

    for (const RhPtChoice *choice = choices; choice < choices + count; choice++) {
        Lane *lane = &search->lanes[choice->lane];
        const guint bucket =
            (guint)CLAMP((choice->cost + extra_cost - LEAST_COST) >> COST_SHIFT, 0, BUCKETS - 1);
        const guint32 index = free_entry ? free_entry : fresh++;
        guint64 *word = &lane->used[bucket / 64];

        free_entry = entries[free_entry].next;
        entries[index] = (Entry){lane->newest[bucket] & -(guint32)(*word >> bucket % 64 & 1),
                                 parent, choice->move};
        lane->newest[bucket] = index;
        *word |= G_GUINT64_CONSTANT(1) << bucket % 64;
        lane->first_word = MIN(lane->first_word, bucket / 64);
        lane->waiting++;
    }
    search->free_entry = free_entry;
    search->entry_count = fresh;
}

/* From the lane whose turn it is, or the next that has any. */
static gboolean pop(Search *search, Entry *entry)
{
    for (int tried = 0; search->lanes[search->turn].waiting == 0; tried++) {
        if (tried == search->model->lanes)
            return FALSE;
        search->turn = (search->turn + 1) % search->model->lanes;
    }

    Lane *lane = &search->lanes[search->turn];

    while (!lane->used[lane->first_word])
        lane->first_word++;

    guint64 *word = &lane->used[lane->first_word];
    guint32 *newest = &lane->newest[lane->first_word * 64 + (guint)__builtin_ctzll(*word)];
    const guint32 index = *newest;

    *entry = search->entries[index];
    *newest = entry->next;
    *word &= *word - (entry->next == 0);
    search->entries[index].next = search->free_entry;
    search->free_entry = index;
    lane->waiting--;
    return TRUE;
}

/* Adds the node that was made after the last, and queues its choices. */
static gboolean expand(Search *search)
{
    RhPtModel *model = search->model;
    const guint32 index = search->node_count++;
    const Node *node = node_at(search, index);
    const int step_cost = (int)MIN(node->depth, G_MAXUINT16) * model->weights.of[RH_PT_W_STEP] / 4;
    RhPtChoice choices[RH_PT_MOST_MOVES];
    const int count = model->list(model, node + 1, node->move, choices);

    if (search->entry_count + (guint)count > search->entry_room) {
        search->entry_room = 2 * search->entry_room + (guint)count;
        search->entries = g_renew(Entry, search->entries, search->entry_room);
    }
    push_all(search, index, choices, count, step_cost);
    if (search->node_count == search->node_room) {
        search->node_room *= 2;
        search->nodes = g_realloc_n(search->nodes, search->node_room, search->stride);
    }
    if (++search->turn == model->lanes)
        search->turn = 0;
    /* What is allocated but never touched takes no memory. */
    search->full = search->node_count * search->stride + search->entry_count * sizeof(Entry) +
                       rh_pt_table_bytes(&search->table) + model->parts * model->part_size >
                   (search->effort->most_bytes ? search->effort->most_bytes : MOST_BYTES);
    return rh_pt_spend(search->effort, 1 + model->choice_nodes * (guint)count) && !search->full;
}

/* Plays the way to the node that was made last again, with the model writing it down. */
static void trace(Search *search, RhPtLine *line)
{
    RhPtModel *model = search->model;
    Node *last = node_at(search, search->node_count);
    RhPtMove *path = g_new0(RhPtMove, last->depth + 1);

    for (const Node *node = last; node->depth > 0; node = node_at(search, node->parent))
        path[node->depth - 1] = node->move;
    model->record = line;
    model->start(model, last + 1);
    for (guint32 i = 0; i < last->depth; i++)
        model->play(model, last + 1, path[i]);
    model->record = NULL;
    g_free(path);
}

static void reset(Search *search)
{
    rh_pt_table_clear(&search->table);
    search->table = rh_pt_table_new(0);
    search->node_count = search->free_entry = 0;
    search->entries[0] = (Entry){0};
    search->entry_count = 1;
    search->turn = 0;
    for (Lane *lane = search->lanes; lane < search->lanes + search->model->lanes; lane++) {
        memset(lane->used, 0, sizeof lane->used);
        lane->waiting = 0;
        lane->first_word = G_N_ELEMENTS(lane->used);
    }
}

static RhVerdict attempt(Search *search, guint64 most_nodes)
{
    RhPtModel *model = search->model;
    Node *node = node_at(search, 0);
    guint32 parts = 0;

    reset(search);
    *node = (Node){0};
    for (guint64 key = model->start(model, node + 1); key != RH_PT_WON_KEY;) {
        Entry entry;

        if (rh_pt_table_visit(&search->table, key, 0)) {
            if (!expand(search) || search->node_count > most_nodes)
                return RH_VERDICT_UNKNOWN;
        } else {
            model->parts = parts;
        }
        if (!pop(search, &entry))
            return RH_VERDICT_UNWINNABLE;

        const Node *parent = node_at(search, entry.parent);

        node = node_at(search, search->node_count);
        memcpy(node, parent, search->stride);
        *node = (Node){entry.parent, entry.move, parent->depth + 1};
        parts = model->parts;
        key = model->play(model, node + 1, entry.move);
    }
    return RH_VERDICT_WINNABLE;
}

/* A search that is stuck in one corner is seldom stuck there under other weights. */
static void vary(RhPtWeights *weights, const RhPtWeights *usual, RhRng *rng)
{
    for (int i = 0; i < RH_PT_WEIGHTS; i++)
        weights->of[i] =
            (gint16)(usual->of[i] * (int)(64 - VARIATION + rh_rng_below(rng, 2 * VARIATION + 1)) /
                     64);
}

/* Short and blurred tries find wins, and long exact ones proofs. */
static RhVerdict keep_trying(Search *search, const RhPtWeights *weights)
{
    RhPtModel *model = search->model;
    const int short_tries = model->wary ? WARY_SHORT_TRIES : SHORT_TRIES;
    guint64 most_nodes = PERSISTENCE_NODES * (guint64)MAX(weights->of[RH_PT_W_PERSISTENCE], 1);
    RhRng rng = rh_rng_seeded(0);
    gboolean can_prove = TRUE;
    int tries_left = G_MAXINT;

    model->weights = *weights;
    model->blurs = model->can_blur;
    for (int tries = 0; tries_left-- > 0 && search->effort->nodes <= search->effort->budget;
         tries++) {
        const RhVerdict verdict = attempt(search, most_nodes);

        if (verdict == RH_VERDICT_WINNABLE || (verdict == RH_VERDICT_UNWINNABLE && !model->blurs))
            return verdict;
        if (search->full && !model->blurs) {
            can_prove = FALSE;
            tries_left =
                MIN(tries_left, model->lanes > 1 ? STAGED_TRIES_WHEN_FULL : TRIES_WHEN_FULL);
            most_nodes = search->node_count / 4;
            model->blurs = model->can_blur;
        } else if (can_prove && (search->full || verdict == RH_VERDICT_UNWINNABLE)) {
            most_nodes = G_MAXUINT32;
            model->blurs = FALSE;
        } else if (can_prove) {
            most_nodes = tries < short_tries ? most_nodes * 4 / 3 : most_nodes * 4;
        }
        vary(&model->weights, model->wary && tries % 2 == 0 ? model->wary : weights, &rng);
    }
    return RH_VERDICT_UNKNOWN;
}

RhVerdict rh_pt_best_first(RhPtModel *model, const RhPtWeights *weights, RhPtEffort *effort,
                           RhPtLine *line)
{
    const gsize stride = sizeof(Node) + model->board_size;
    Search search = {
        .model = model,
        .effort = effort,
        .stride = stride,
        .nodes = g_malloc_n(FIRST_NODES, stride),
        .node_room = FIRST_NODES,
        .entries = g_new(Entry, FIRST_ENTRIES),
        .entry_room = FIRST_ENTRIES,
        .lanes = g_new(Lane, model->lanes),
    };
    const RhVerdict verdict = keep_trying(&search, weights);

    if (verdict == RH_VERDICT_WINNABLE)
        trace(&search, line);
    rh_pt_table_clear(&search.table);
    g_free(search.nodes);
    g_free(search.entries);
    g_free(search.lanes);
    if (verdict != RH_VERDICT_UNKNOWN || effort->nodes > effort->budget)
        return verdict;
    model->weights = *weights;
    model->blurs = FALSE;
    return rh_pt_depth_first(model, effort, line);
}
