#include "games/spellgrid/solver/frontier.h"

#include "games/spellgrid/solver/hash.h"

enum {
    MAX_LEADS = 1 << 20, /* 32 MiB */
    FIRST_ROOM = 1 << 8,
    TALLY_SLOTS = 1 << 18,
    ESTIMATE_WEIGHT = 8,
    BAND_WIDTH = 16,
};

typedef enum {
    NEAREST,        /* by the estimate */
    NEWEST,         /* by how seldom one of its objects has been on its tile, in its situation */
    NEWEST_IN_BAND, /* the same, among positions with much the same estimate */
    HEAPS,
    OLDEST = HEAPS, /* breadth first */
} Order;

static const Order rota[] = {NEWEST,  NEAREST,        NEWEST_IN_BAND, NEWEST,
                             NEAREST, NEWEST_IN_BAND, NEWEST,         OLDEST};

typedef struct {
    RhSgNode node;
    guint16 turns;
    guint16 taken;
} Entry;

/* An item is a priority, the lowest first, above the index of an entry. */
typedef struct {
    guint64 *items;
    guint count;
} Heap;

struct RhSgFrontier {
    Entry *entries;
    guint count, room, waiting, oldest;
    Heap heaps[HEAPS];
    RhSgAim aim;
    guint16 *tallies; /* by hash; a collision only makes something seem less rare */
};

RhSgFrontier *rh_sg_frontier_new(RhSgAim aim)
{
    RhSgFrontier *frontier = g_new0(RhSgFrontier, 1);

    frontier->aim = aim;
    if (aim == RH_SG_ANY_WIN)
        frontier->tallies = g_new0(guint16, TALLY_SLOTS);
    return frontier;
}

void rh_sg_frontier_free(RhSgFrontier *frontier)
{
    for (Order order = 0; order < HEAPS; order++)
        g_free(frontier->heaps[order].items);
    g_free(frontier->entries);
    g_free(frontier->tallies);
    g_free(frontier);
}

static void heap_push(Heap *heap, guint32 priority, guint index)
{
    const guint64 item = (guint64)priority << 32 | index;
    guint at = heap->count++;

    for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

static guint heap_pop(Heap *heap)
{
    const guint64 first = heap->items[0], last = heap->items[--heap->count];
    guint at = 0;

    for (guint child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->items[child + 1] < heap->items[child];
        if (last < heap->items[child])
            break;
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = last;
    return (guint32)first;
}

/* Counts one more sighting, and returns how many came before it. */
static guint tally(RhSgFrontier *frontier, guint64 situation, guint32 feature)
{
    guint16 *count = &frontier->tallies[rh_sg_mix(situation + feature) % TALLY_SLOTS];

    return *count < G_MAXUINT16 ? (*count)++ : *count;
}

static guint tally_changes(RhSgFrontier *frontier, guint64 situation, const RhSgGrid *grid,
                           const RhSgGrid *before)
{
    guint least = G_MAXUINT16;

    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        if (i < before->count && memcmp(object, &before->objects[i], sizeof *object) == 0)
            continue;

        const guint seen =
            tally(frontier, situation, (object->kind + 1) << 16 | object->y << 8 | object->x);

        least = MIN(least, seen);
    }
    return least;
}

static void make_room(RhSgFrontier *frontier)
{
    if (frontier->count < frontier->room)
        return;
    frontier->room = MAX(FIRST_ROOM, 2 * frontier->room);
    frontier->entries = g_renew(Entry, frontier->entries, frontier->room);
    for (Order order = 0; order < HEAPS; order++)
        frontier->heaps[order].items =
            g_renew(guint64, frontier->heaps[order].items, frontier->room);
}

void rh_sg_frontier_add(RhSgFrontier *frontier, RhSgLead lead, int estimate, const RhSgState *state,
                        const RhSgState *parent)
{
    make_room(frontier);

    const guint index = frontier->count++;

    frontier->entries[index] = (Entry){lead.node, lead.turns};
    frontier->waiting++;
    if (frontier->aim == RH_SG_SHORT_WIN) {
        heap_push(&frontier->heaps[NEAREST], estimate / 2 + lead.turns, index);
        return;
    }

    const guint64 situation = rh_sg_hash_situation(state);
    const guint64 band = rh_sg_mix(situation + estimate / BAND_WIDTH);
    const guint distance = MIN(ESTIMATE_WEIGHT * estimate + lead.turns, G_MAXUINT16);

    heap_push(&frontier->heaps[NEAREST], distance, index);
    heap_push(&frontier->heaps[NEWEST],
              tally_changes(frontier, situation, &state->grid, &parent->grid) << 16 | distance,
              index);
    heap_push(&frontier->heaps[NEWEST_IN_BAND],
              tally_changes(frontier, band, &state->grid, &parent->grid) << 16 | distance, index);
}

gboolean rh_sg_frontier_take(RhSgFrontier *frontier, RhSgLead *lead)
{
    const guint taken = frontier->count - frontier->waiting;
    const Order order =
        frontier->aim == RH_SG_SHORT_WIN ? NEAREST : rota[taken % G_N_ELEMENTS(rota)];
    Entry *entry = NULL;

    if (frontier->waiting == 0)
        return FALSE;
    do
        entry = &frontier->entries[order == OLDEST ? frontier->oldest++
                                                   : heap_pop(&frontier->heaps[order])];
    while (entry->taken);
    entry->taken = TRUE;
    frontier->waiting--;
    *lead = (RhSgLead){entry->node, entry->turns};
    return TRUE;
}

gboolean rh_sg_frontier_is_full(const RhSgFrontier *frontier)
{
    return frontier->count >= MAX_LEADS;
}
