#include "games/klondike/solver/table.h"

/* Each level has four times the entries of the one before. */
enum { FIRST_BITS = 11, KEPT_LEVELS = 4 };

#define STAMP_STEP ((guint64)1 << RH_KL_TABLE_VALUE_BITS)

static void free_levels(RhKlTable *table, int first, int end)
{
    for (int level = first; level < end; level++)
        g_clear_pointer(&table->levels[level], g_free);
}

static void use_level(RhKlTable *table, int level)
{
    table->level = level;
    table->bits = FIRST_BITS + 2 * level;
    table->room = (level + 1 < RH_KL_TABLE_LEVELS ? 2U : 3U) << (table->bits - 2);
    if (!table->levels[level])
        table->levels[level] = g_new0(RhKlEntry, (gsize)1 << table->bits);
    table->entries = table->levels[level];
}

void rh_kl_table_empty(RhKlTable *table)
{
    table->stamp += STAMP_STEP;
    free_levels(table, table->stamp ? KEPT_LEVELS : 0, RH_KL_TABLE_LEVELS);
    table->stamp = MAX(table->stamp, STAMP_STEP);
    use_level(table, 0);
}

void rh_kl_table_clear(RhKlTable *table)
{
    free_levels(table, 0, RH_KL_TABLE_LEVELS);
}

static void grow(RhKlTable *table)
{
    const RhKlEntry *old = table->entries;
    const gsize count = (gsize)1 << table->bits;

    use_level(table, table->level + 1);
    for (gsize i = 0; i < count; i++) {
        if (old[i].stamped >= table->stamp) {
            *rh_kl_table_slot(table, old[i].key) = old[i];
            table->room--;
        }
    }
    free_levels(table, KEPT_LEVELS, table->level);
}

void rh_kl_table_store(RhKlTable *table, guint64 key, guint64 value)
{
    if (!table->room && table->level + 1 < RH_KL_TABLE_LEVELS)
        grow(table);

    RhKlEntry *entry = rh_kl_table_slot(table, key);

    if (entry->stamped < table->stamp) {
        if (table->room) {
            table->room--;
        } else {
            /* Full. Taking only a used slot keeps the gaps at which lookups end. */
            entry = &table->entries[rh_kl_table_home(table, key)];
            if (entry->stamped < table->stamp)
                return;
        }
    }
    *entry = (RhKlEntry){key, table->stamp + value};
}
