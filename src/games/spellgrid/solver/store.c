#include "games/spellgrid/solver/store.h"

#include "games/spellgrid/solver/hash.h"

enum {
    MAX_NODES = 3 << 20,
    MAX_WORDS = 32 << 20, /* 128 MiB */
    FIRST_SLOTS = 1 << 10,
    GONE = 0xff, /* as a kind */
    ADDED = G_MAXUINT16,
};

/* A record is this, then a Change for each object that differs, and then the cards if any. */
typedef struct {
    RhSgNode parent;
    gint8 verb, card, x, y;
    guint16 words; /* its whole length */
    guint16 changes;
} Header;

typedef struct {
    guint16 index; /* among the root's objects, or ADDED */
    guint8 x, y, kind, facing;
} Change;

typedef struct {
    gint16 health, attack;
    guint8 card, side;
} Minion;

typedef struct {
    gint16 mana;
    guint8 runs[RH_SG_TRIGGERS * RH_SG_SIDES];
} Cards;

enum {
    MAX_RECORD_WORDS = (sizeof(Header) + 2 * RH_SG_MAX_OBJECTS * sizeof(Change) + sizeof(Cards) +
                        RH_SG_MAX_CARDS + RH_SG_MAX_MINIONS * sizeof(Minion)) /
                           sizeof(guint32) +
                       1,
};

struct RhSgStore {
    const RhSgState *root;
    gboolean has_cards;
    gboolean may_move[RH_SG_KINDS]; /* its facing and its order can matter */
    gboolean has_locks;             /* every object's order can matter */
    guint32 *words;
    gsize used, room;
    guint64 *slots; /* hashes; 0 is free */
    gsize slot_count, count;
};

static gboolean is_said(const RhSgRulebook *book, guint64 subjects, RhSgWordSet targets)
{
    for (subjects &= book->subjects; subjects;) {
        const RhSgWordSet *row = book->says[rh_sg_take_first(&subjects)];

        if ((row[RH_SG_SAYS_IS] | row[RH_SG_SAYS_HAS]) & targets)
            return TRUE;
    }
    return FALSE;
}

static void find_what_matters(RhSgStore *store)
{
    const RhSgRulebook *fixed = &store->root->rules->level.fixed;
    const RhSgWordSet loose = rh_sg_loose_words(store->root), moves = RH_SG_SET(RH_SG_MOVE);
    const RhSgWordSet nouns = loose & RH_SG_NOUN_WORDS;
    const guint64 subjects = nouns | (loose & RH_SG_SET(RH_SG_NOT) ? nouns << RH_SG_NOUNS : 0);
    const gboolean anything_moves = loose & moves || is_said(fixed, G_MAXUINT64, moves);

    store->has_cards = rh_sg_has_cards(store->root);
    store->has_locks =
        loose & RH_SG_SET(RH_SG_OPEN) || is_said(fixed, G_MAXUINT64, RH_SG_SET(RH_SG_OPEN));
    /* What turns into another thing, or leaves one behind, hands its facing on. */
    for (int kind = 0; anything_moves && kind < RH_SG_KINDS; kind++)
        store->may_move[kind] =
            rh_sg_subjects_covering(kind) & subjects ||
            is_said(fixed, rh_sg_subjects_covering(kind), moves | RH_SG_THING_WORDS);
}

static guint64 hash_object(const RhSgStore *store, const RhSgObject *object, int order)
{
    const gboolean moves = store->may_move[object->kind];
    const gboolean ordered = moves || store->has_locks || rh_sg_is_minion(object);

    return rh_sg_mix((guint64)(ordered ? order + 1 : 0) << 32 |
                     (moves ? object->facing : RH_SG_WAYS) << 24 | object->kind << 16 |
                     object->y << 8 | object->x);
}

static guint64 pack_objects(const RhSgStore *store, const RhSgGrid *grid, Header *header)
{
    const RhSgGrid *root = &store->root->grid;
    const RhSgObject *now = grid->objects, *end = now + grid->count;
    Change *change = (Change *)(header + 1);
    guint64 hash = 0;

    for (int i = 0; i < root->count; i++) {
        const RhSgObject *was = &root->objects[i];

        if (now == end || now->id != was->id) {
            hash -= hash_object(store, was, i);
            *change++ = (Change){(guint16)i, .kind = GONE};
            continue;
        }
        if (memcmp(now, was, sizeof *now) != 0) {
            hash += hash_object(store, now, i) - hash_object(store, was, i);
            *change++ = (Change){(guint16)i, now->x, now->y, now->kind, now->facing};
        }
        now++;
    }
    for (int order = root->count; now < end; now++) {
        hash += hash_object(store, now, order++);
        *change++ = (Change){ADDED, now->x, now->y, now->kind, now->facing};
    }
    header->changes = (guint16)(change - (Change *)(header + 1));
    return hash;
}

/* Returns its size in bytes. */
static gsize pack_cards(const RhSgState *state, guint8 *bytes)
{
    const RhSgField *field = &state->field;
    Cards *cards = (Cards *)bytes;
    Minion *minions = (Minion *)(cards + 1);

    cards->mana = (gint16)field->mana;
    for (int i = 0; i < RH_SG_TRIGGERS * RH_SG_SIDES; i++)
        cards->runs[i] = (guint8)field->paces[i / RH_SG_SIDES][i % RH_SG_SIDES].runs;
    for (int i = 0; i < field->count; i++) {
        const RhSgMinion *minion = &field->minions[i];

        minions[i] = (Minion){minion->health, minion->attack, minion->card, minion->side};
    }
    memcpy(minions + field->count, field->hand, (gsize)state->rules->deck.count);
    return (gsize)((guint8 *)(minions + field->count) - bytes) + (gsize)state->rules->deck.count;
}

static guint64 hash_bytes(const guint8 *bytes, gsize size)
{
    guint64 hash = size;

    for (gsize at = 0; at < size; at += sizeof hash) {
        guint64 chunk = 0;

        memcpy(&chunk, bytes + at, MIN(sizeof chunk, size - at));
        hash = rh_sg_mix(hash + chunk + 1);
    }
    return hash;
}

static gboolean insert(guint64 *slots, gsize slot_count, guint64 hash)
{
    gsize at = hash & (slot_count - 1);

    while (slots[at] && slots[at] != hash)
        at = (at + 1) & (slot_count - 1);

    const gboolean is_new = !slots[at];

    slots[at] = hash;
    return is_new;
}

static void make_room(RhSgStore *store)
{
    if (store->used + MAX_RECORD_WORDS > store->room) {
        store->room = 2 * store->used + MAX_RECORD_WORDS;
        store->words = g_renew(guint32, store->words, store->room);
    }
    if (5 * store->count < 4 * store->slot_count)
        return;

    g_autofree guint64 *old = store->slots;
    const gsize old_count = store->slot_count;

    store->slot_count = MAX(FIRST_SLOTS, 4 * old_count);
    store->slots = g_new0(guint64, store->slot_count);
    for (gsize i = 0; i < old_count; i++) {
        if (old[i])
            insert(store->slots, store->slot_count, old[i]);
    }
}

/* Writes a position after the last record, and returns whether its hash with `salt` is new. */
static gboolean draft(RhSgStore *store, const RhSgState *state, guint64 salt)
{
    make_room(store);

    Header *header = (Header *)&store->words[store->used];
    guint64 hash = salt + pack_objects(store, &state->grid, header);
    gsize size = sizeof *header + header->changes * sizeof(Change);

    if (store->has_cards) {
        const gsize more = pack_cards(state, (guint8 *)header + size);

        hash += hash_bytes((guint8 *)header + size, more);
        size += more;
    }
    if (!insert(store->slots, store->slot_count, hash ? hash : 1))
        return FALSE;
    header->words = (guint16)((size + sizeof(guint32) - 1) / sizeof(guint32));
    store->count++;
    return TRUE;
}

RhSgNode rh_sg_store_add(RhSgStore *store, const RhSgState *state, RhSgNode parent,
                         const RhAction *action)
{
    if (!draft(store, state, 0))
        return RH_SG_NO_NODE;

    const RhSgNode node = (RhSgNode)store->used;
    Header *header = (Header *)&store->words[node];

    *header = (Header){parent,
                       (gint8)action->verb,
                       (gint8)action->arg[0],
                       (gint8)action->arg[1],
                       (gint8)action->arg[2],
                       header->words,
                       header->changes};
    store->used += header->words;
    return node;
}

gboolean rh_sg_store_claim(RhSgStore *store, const RhSgState *state)
{
    return draft(store, state, rh_sg_mix(G_MAXUINT64));
}

RhSgStore *rh_sg_store_new(const RhSgState *root)
{
    RhSgStore *store = g_new0(RhSgStore, 1);

    store->root = root;
    find_what_matters(store);
    rh_sg_store_add(store, root, RH_SG_NO_NODE, &(RhAction){0});
    return store;
}

void rh_sg_store_free(RhSgStore *store)
{
    g_free(store->words);
    g_free(store->slots);
    g_free(store);
}

gboolean rh_sg_store_is_full(const RhSgStore *store)
{
    return store->count >= MAX_NODES || store->used >= MAX_WORDS;
}

static const Header *header_of(const RhSgStore *store, RhSgNode node)
{
    return (const Header *)&store->words[node];
}

RhSgNode rh_sg_store_after(const RhSgStore *store, RhSgNode node)
{
    const RhSgNode next = node + header_of(store, node)->words;

    return next < store->used ? next : RH_SG_NO_NODE;
}

/* Returns whether any text differs from the root's. */
static gboolean unpack_objects(const RhSgStore *store, const Header *header, RhSgGrid *grid)
{
    const RhSgGrid *root = &store->root->grid;
    const Change *change = (const Change *)(header + 1), *end = change + header->changes;
    gboolean text_differs = FALSE;
    int copied = 0;

    grid->count = 0;
    for (;; change++) {
        const gboolean is_old = change < end && change->index != ADDED;
        const int same = (is_old ? change->index : root->count) - copied;

        memcpy(&grid->objects[grid->count], &root->objects[copied], same * sizeof(RhSgObject));
        grid->count += same;
        copied += same;
        if (change == end)
            return text_differs;

        const RhSgObject *was = is_old ? &root->objects[copied++] : NULL;

        text_differs |= was ? rh_sg_is_text(was) : change->kind >= RH_SG_A_TEXT;
        if (change->kind != GONE)
            grid->objects[grid->count++] = (RhSgObject){was ? was->id : grid->next_id++, change->x,
                                                        change->y, change->kind, change->facing};
    }
}

static void unpack_cards(const Cards *cards, RhSgState *state)
{
    RhSgField *field = &state->field;
    const Minion *minion = (const Minion *)(cards + 1);

    field->mana = cards->mana;
    for (int i = 0; i < RH_SG_TRIGGERS * RH_SG_SIDES; i++)
        field->paces[i / RH_SG_SIDES][i % RH_SG_SIDES].runs = cards->runs[i];
    field->count = 0;
    for (int i = 0; i < state->grid.count; i++) {
        if (!rh_sg_is_minion(&state->grid.objects[i]))
            continue;
        field->minions[field->count++] = (RhSgMinion){state->grid.objects[i].id, minion->health,
                                                      minion->attack, minion->card, minion->side};
        minion++;
    }
    memcpy(field->hand, minion, (gsize)state->rules->deck.count);
}

void rh_sg_store_restore(const RhSgStore *store, RhSgNode node, RhSgState *state)
{
    const Header *header = header_of(store, node);

    rh_sg_state_copy(state, store->root);
    if (unpack_objects(store, header, &state->grid)) {
        rh_sg_grid_read(&state->grid, &state->rules->level.fixed, &state->grid.rules);
        rh_sg_grid_learn_rules(&state->grid);
    }
    if (store->has_cards)
        unpack_cards((const Cards *)((const Change *)(header + 1) + header->changes), state);
}

void rh_sg_store_trace(const RhSgStore *store, RhSgNode node, RhActions *line)
{
    const guint first = line->len;

    for (RhSgNode at = node; at != RH_SG_ROOT; at = header_of(store, at)->parent)
        rh_actions_add(line, (RhAction){0});
    for (guint i = line->len; i > first; i--) {
        const Header *header = header_of(store, node);

        line->items[i - 1] = (RhAction){header->verb, {header->card, header->x, header->y}};
        node = header->parent;
    }
}
