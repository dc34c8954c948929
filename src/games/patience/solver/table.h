/* The positions that a search has met. It starts small enough for the processor's cache, and grows
 * to 128 MiB. */
#pragma once

#include <glib.h>

/* An entry is a key, with a time in its lowest `time_bits`. No key may be 0. */
typedef struct {
    guint64 *entries;
    int bits;
    int time_bits;
    guint32 room;
} RhPtTable;

RhPtTable rh_pt_table_new(int time_bits);
void rh_pt_table_clear(RhPtTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhPtTable, rh_pt_table_clear)

/* Does nothing once it is as large as it gets. */
void rh_pt_table_grow(RhPtTable *table);

static inline gsize rh_pt_table_bytes(const RhPtTable *table)
{
    return sizeof(guint64) << table->bits;
}

static inline guint64 *rh_pt_table_home(const RhPtTable *table, guint64 key)
{
    return &table->entries[(key ^ key >> 29) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >>
                           (64 - table->bits)];
}

/* The key's entry, or the unused one where it would go. */
static inline guint64 *rh_pt_table_slot(const RhPtTable *table, guint64 key)
{
    guint64 *entry = rh_pt_table_home(table, key);

    while (*entry && *entry >> table->time_bits != key) {
        if (++entry == table->entries + ((gsize)1 << table->bits))
            entry = table->entries;
    }
    return entry;
}

/* Whether a position is new, or is met earlier in the game than before. A full table remembers no
 * more, so all else is new to it. */
static inline gboolean rh_pt_table_visit(RhPtTable *table, guint64 key, guint time)
{
    guint64 *entry = rh_pt_table_slot(table, key);
    const guint64 visit = key << table->time_bits | time;

    if (*entry) {
        if (*entry <= visit)
            return FALSE;
        *entry = visit;
    } else if (table->room > 0) {
        *entry = visit;
        if (--table->room == 0)
            rh_pt_table_grow(table);
    }
    return TRUE;
}
