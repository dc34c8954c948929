#include "games/patience/solver/table.h"

enum { FEWEST_BITS = 10, MOST_BITS = 24 };

static guint32 capacity(int bits)
{
    return bits == MOST_BITS ? 7U << (bits - 3) : 5U << (bits - 3);
}

RhPtTable rh_pt_table_new(int time_bits)
{
    return (RhPtTable){g_new0(guint64, 1 << FEWEST_BITS), FEWEST_BITS, time_bits,
                       capacity(FEWEST_BITS)};
}

void rh_pt_table_clear(RhPtTable *table)
{
    g_clear_pointer(&table->entries, g_free);
}

void rh_pt_table_grow(RhPtTable *table)
{
    const RhPtTable old = *table;

    if (old.bits == MOST_BITS)
        return;
    table->bits += 2;
    table->entries = g_new0(guint64, (gsize)1 << table->bits);
    table->room = capacity(table->bits) - capacity(old.bits);
    for (gsize i = 0; i < (gsize)1 << old.bits; i++) {
        if (old.entries[i])
            *rh_pt_table_slot(table, old.entries[i] >> old.time_bits) = old.entries[i];
    }
    g_free(old.entries);
}
