#include "engine/rng.h"

static void test_published_sequence(void)
{
    static const guint32 expected[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                       0x83d2f293, 0xbfa4784b, 0xcbed606e};
    RhRng rng = rh_rng_seeded(42);

    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmphex(rh_rng_next(&rng), ==, expected[i]);
}

static void test_below_rejects_the_biased_values(void)
{
    static const guint32 bounds[] = {1, 12, 0x80000001, 0xc0000000};

    for (gsize i = 0; i < G_N_ELEMENTS(bounds); i++) {
        RhRng rng = rh_rng_seeded(i), plain = rng;

        for (int draw = 0; draw < 200; draw++) {
            guint32 value = rh_rng_next(&plain);

            while (value < (G_GUINT64_CONSTANT(1) << 32) % bounds[i])
                value = rh_rng_next(&plain);
            g_assert_cmpuint(rh_rng_below(&rng, bounds[i]), ==, value % bounds[i]);
        }
    }
}

static void test_derived_generators_differ(void)
{
    g_assert_cmpuint(rh_rng_derived(0, 0).state, !=, rh_rng_seeded(0).state);
    g_assert_cmpuint(rh_rng_derived(1, 2).state, !=, rh_rng_derived(2, 1).state);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rng/published-sequence", test_published_sequence);
    g_test_add_func("/rng/below", test_below_rejects_the_biased_values);
    g_test_add_func("/rng/derived", test_derived_generators_differ);
    return g_test_run();
}
