/* What a search has proved about boards, by key. Private to the solver.
 *
 * It starts each search small enough for the processor's cache, and grows to 128 MiB, after which
 * new entries push old ones out. Emptying it takes no time: entries carry the number of their
 * search. What it holds depends only on what was stored since then. */
#pragma once

#include <glib.h>

enum { RH_KL_TABLE_VALUE_BITS = 53, RH_KL_TABLE_LEVELS = 7 };

typedef struct {
    guint64 key;
    guint64 stamped; /* the value, with the search's number above it */
} RhKlEntry;

/* Starts zeroed, and needs rh_kl_table_empty() before use. */
typedef struct {
    RhKlEntry *entries;
    guint64 stamp;
    int bits;
    int level;
    guint32 room; /* for new keys at this level */
    RhKlEntry *levels[RH_KL_TABLE_LEVELS];
} RhKlTable;

/* Forgets everything, and gives back all but a few MiB. */
void rh_kl_table_empty(RhKlTable *table);
void rh_kl_table_clear(RhKlTable *table);

/* Sets the value of a key, which must not be 0. */
void rh_kl_table_store(RhKlTable *table, guint64 key, guint64 value);

static inline gsize rh_kl_table_home(const RhKlTable *table, guint64 key)
{
    return (key ^ key >> 29) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - table->bits);
}

/* The key's entry, or the unused one where it would go. */
static inline RhKlEntry *rh_kl_table_slot(const RhKlTable *table, guint64 key)
{
    gsize at = rh_kl_table_home(table, key);

    while (table->entries[at].stamped >= table->stamp && table->entries[at].key != key)
        at = (at + 1) & (((gsize)1 << table->bits) - 1);
    return &table->entries[at];
}

/* The value of a key, or 0. */
static inline guint64 rh_kl_table_find(const RhKlTable *table, guint64 key)
{
    const guint64 stamped = rh_kl_table_slot(table, key)->stamped;

    return stamped >= table->stamp ? stamped - table->stamp : 0;
}
