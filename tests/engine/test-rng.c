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

static RhKey counting_key(void)
{
    RhKey key;

    for (int i = 0; i < RH_KEY_SIZE; i++)
        key.bytes[i] = (guint8)i;
    return key;
}

/* The values are from Python's hmac module. */
static void test_keyed_sequence(void)
{
    static const guint32 expected[] = {0xe86076e7, 0x07a172ed, 0x15ac8197, 0xe6f60bbb};
    const RhKey key = counting_key();
    RhRng rng = rh_rng_keyed(&key);

    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmphex(rh_rng_next(&rng), ==, expected[i]);
    g_assert_cmphex(rh_key_derive(&key, 7), ==, G_GUINT64_CONSTANT(0x154c97b355083ae8));
}

static void test_every_bit_of_a_key_counts(void)
{
    const RhKey key = counting_key();
    RhRng first = rh_rng_keyed(&key);
    const guint32 usual = rh_rng_next(&first);

    for (int bit = 0; bit < 8 * RH_KEY_SIZE; bit++) {
        RhKey other = key;

        other.bytes[bit / 8] ^= 1 << bit % 8;

        RhRng rng = rh_rng_keyed(&other);

        g_assert_cmphex(rh_rng_next(&rng), !=, usual);
        /* It counts its draws, so it has not been taken for a seeded one. */
        g_assert_cmpuint(rng.state, ==, 1);
    }
}

static void test_text(void)
{
    const RhKey key = counting_key();
    RhRng both[] = {rh_rng_seeded(42), rh_rng_keyed(&key)}, read;

    for (gsize i = 0; i < G_N_ELEMENTS(both); i++) {
        rh_rng_next(&both[i]);

        g_autofree char *text = rh_rng_format(&both[i]);
        g_autofree char *loud = g_ascii_strup(text, -1);
        g_autofree char *longer = g_strconcat("1", text, NULL);

        g_assert_true(rh_rng_parse(loud, &read));
        g_assert_cmpmem(&read, sizeof read, &both[i], sizeof both[i]);
        g_assert_false(rh_rng_parse(longer, &read));
        text[strlen(text) - 1] = 'g';
        g_assert_false(rh_rng_parse(text, &read));
    }
    g_assert_false(rh_rng_parse("", &read));
    g_assert_false(rh_key_parse("", &read.key));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rng/published-sequence", test_published_sequence);
    g_test_add_func("/rng/below", test_below_rejects_the_biased_values);
    g_test_add_func("/rng/derived", test_derived_generators_differ);
    g_test_add_func("/rng/keyed-sequence", test_keyed_sequence);
    g_test_add_func("/rng/every-bit-of-a-key-counts", test_every_bit_of_a_key_counts);
    g_test_add_func("/rng/text", test_text);
    return g_test_run();
}
