#include "plain-search.h"

#include "games/spellgrid/actions.h"
#include "games/spellgrid/seams/turn.h"

/* All of a state that is in use. Whole ones would take too long to allocate. */
static GBytes *freeze(const RhSgState *state)
{
    GByteArray *bytes = g_byte_array_new();

    g_byte_array_append(bytes, (const guint8 *)state,
                        offsetof(RhSgState, field.minions) +
                            state->field.count * sizeof(RhSgMinion));
    g_byte_array_append(bytes, (const guint8 *)&state->grid,
                        offsetof(RhSgGrid, objects) + state->grid.count * sizeof(RhSgObject));
    return g_byte_array_free_to_bytes(bytes);
}

static void thaw(GBytes *frozen, RhSgState *state)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(frozen, &size);

    memcpy(state, bytes, offsetof(RhSgState, field.minions));

    const gsize head = offsetof(RhSgState, field.minions) + state->field.count * sizeof(RhSgMinion);

    memcpy(state, bytes, head);
    memcpy(&state->grid, bytes + head, size - head);
}

static void put(GString *key, int a, int b, int c, int d)
{
    const gint16 values[] = {(gint16)a, (gint16)b, (gint16)c, (gint16)d};

    g_string_append_len(key, (const char *)values, sizeof values);
}

/* Leaves out only the tallies, and the ids but for their order. */
static GBytes *key_of(const RhSgState *state)
{
    const RhSgField *field = &state->field;
    GString *key = g_string_new_len((const char *)field->hand, state->rules->deck.count);

    put(key, field->mana, field->count, state->grid.count, 0);
    for (int trigger = 0; trigger < RH_SG_TRIGGERS; trigger++)
        put(key, field->paces[trigger][RH_SG_PLAYER].runs, field->paces[trigger][RH_SG_ENEMY].runs,
            0, 0);
    for (const RhSgMinion *it = field->minions; it < field->minions + field->count; it++)
        put(key, it->card, it->side, it->health, it->attack);
    for (int i = 0; i < state->grid.count; i++) {
        const RhSgObject *it = &state->grid.objects[i];

        put(key, it->kind, it->x, it->y, it->facing);
    }
    return g_string_free_to_bytes(key);
}

RhSgPlainAnswer rh_sg_plain_search(const RhSgState *root, guint max_positions)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_auto(RhActions) actions = {0};
    RhSgState parent, child;
    guint length = 0;

    g_ptr_array_add(queue, freeze(root));
    for (guint next = 0, end_of_depth = 0; next < queue->len; next++) {
        if (next == end_of_depth) {
            end_of_depth = queue->len;
            length++;
        }
        if (queue->len > max_positions)
            return (RhSgPlainAnswer){RH_VERDICT_UNKNOWN, length};
        thaw(queue->pdata[next], &parent);
        actions.len = 0;
        rh_sg_candidates(&parent, &actions);
        for (guint i = 0; i < actions.len; i++) {
            rh_sg_state_copy(&child, &parent);
            if (!rh_sg_take_turn(&child, &actions.items[i], NULL)) {
                /* The rules spare themselves this trial where they can. */
                g_assert_true(rh_sg_is_endless(&parent, &actions.items[i]));
                continue;
            }
            if (child.won)
                return (RhSgPlainAnswer){RH_VERDICT_WINNABLE, length};
            if (g_hash_table_add(seen, key_of(&child)))
                g_ptr_array_add(queue, freeze(&child));
        }
    }
    return (RhSgPlainAnswer){RH_VERDICT_UNWINNABLE};
}
