/* What libFuzzer calls. The build names the target in RH_FUZZ_TARGET. */
#include "engine/rng.h"
#include "fuzz/targets.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t max_size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    RH_FUZZ_TARGET((const char *)data, size);
    return 0;
}

typedef struct {
    gsize start;
    gsize end;
} Span;

static gboolean is_in_word(guint8 byte)
{
    return g_ascii_isalnum(byte) || byte == '-' || byte == '_';
}

/* A word or a number that is not a key. It may be empty. */
static Span pick_value(const guint8 *data, gsize size, RhRng *rng)
{
    Span span = {.end = rh_rng_below(rng, (guint32)size)};

    do {
        while (span.end < size && !is_in_word(data[span.end]))
            span.end++;
        for (span.start = span.end; span.start > 0 && is_in_word(data[span.start - 1]);)
            span.start--;
        while (span.end < size && is_in_word(data[span.end]))
            span.end++;
    } while (span.end + 1 < size && memcmp(data + span.end, "\":", 2) == 0);
    return span;
}

/* Random bytes seldom leave JSON whole, so half of the changes swap one value for another. */
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t max_size, unsigned seed)
{
    static const int edges[] = {-32768, -128, -1, 0, 1, 2, 3, 4, 6, 12, 16, 24, 50, 99, 127, 32767};
    RhRng rng = rh_rng_seeded(seed);

    if (size == 0 || rh_rng_below(&rng, 2))
        return LLVMFuzzerMutate(data, size, max_size);

    const Span old = pick_value(data, size, &rng);
    const Span other = pick_value(data, size, &rng);
    const gboolean is_number = old.end > old.start && g_ascii_isdigit(data[old.end - 1]) &&
                               !g_ascii_isalpha(data[old.start]);
    g_autofree char *value =
        is_number ? g_strdup_printf("%d", edges[rh_rng_below(&rng, G_N_ELEMENTS(edges))])
                  : g_strndup((const char *)data + other.start, other.end - other.start);
    const gsize length = strlen(value);
    const gsize new_size = size - (old.end - old.start) + length;

    if (new_size > max_size)
        return size;
    memmove(data + old.start + length, data + old.end, size - old.end);
    for (gsize i = 0; i < length; i++)
        data[old.start + i] = (guint8)value[i];
    return new_size;
}
