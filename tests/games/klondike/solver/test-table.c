#include "games/klondike/solver/table.h"
#include "support/support.h"

static void test_keeps_entries_as_it_grows(void)
{
    enum { COUNT = 200000 };
    RhKlTable table = {0};

    rh_kl_table_empty(&table);
    for (guint64 key = 0; key < COUNT; key++)
        rh_kl_table_store(&table, key << 16, key + 1);
    rh_kl_table_store(&table, 0, 77);
    g_assert_cmpuint(rh_kl_table_find(&table, 0), ==, 77);
    for (guint64 key = 1; key < COUNT; key++) {
        g_assert_cmpuint(rh_kl_table_find(&table, key << 16), ==, key + 1);
        g_assert_cmpuint(rh_kl_table_find(&table, key << 16 | 1), ==, 0);
    }
    rh_kl_table_clear(&table);
}

/* More searches than their numbers have room for. */
static void test_forgets(void)
{
    RhKlTable table = {0};

    rh_kl_table_empty(&table);
    rh_kl_table_store(&table, 5, 1);
    for (guint64 search = 0; search < 5000; search++) {
        rh_kl_table_empty(&table);
        g_assert_cmpuint(rh_kl_table_find(&table, 5), ==, 0);
        g_assert_cmpuint(rh_kl_table_find(&table, 6), ==, 0);
        rh_kl_table_store(&table, 6, search + 1);
        g_assert_cmpuint(rh_kl_table_find(&table, 6), ==, search + 1);
    }
    rh_kl_table_clear(&table);
}

static void test_full(void)
{
    enum { COUNT = 10000000, SAMPLE = 100000 };
    RhKlTable table = {0};
    guint kept = 0;

    rh_kl_table_empty(&table);
    for (guint64 key = 0; key < COUNT; key++)
        rh_kl_table_store(&table, key, key + 1);
    g_assert_cmpuint(sizeof(RhKlEntry) << table.bits, ==, 128 << 20);
    for (guint64 key = 0; key < COUNT; key += COUNT / SAMPLE) {
        const guint64 value = rh_kl_table_find(&table, key);

        g_assert_true(value == 0 || value == key + 1);
        kept += value != 0;
    }
    g_assert_cmpuint(kept, >, SAMPLE / 2);
    rh_kl_table_clear(&table);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/grows", test_keeps_entries_as_it_grows);
    g_test_add_func("/table/forgets", test_forgets);
    if (rh_test_is_long())
        g_test_add_func("/table/full", test_full);
    return g_test_run();
}
