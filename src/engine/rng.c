#include "engine/rng.h"

#include <string.h>

enum { STATE_DIGITS = 16 };

/* What a digest is for, so that no two uses of a key share one. */
typedef enum { USE_GENERATOR = 'g', USE_DRAW = 'n', USE_DERIVE = 'd' } Use;

RhRng rh_rng_seeded(guint64 seed)
{
    RhRng rng = {0};

    rh_rng_next(&rng);
    rng.state += seed;
    rh_rng_next(&rng);
    return rng;
}

/* HMAC-SHA-256 of the use's letter and the number in eight bytes, the lowest first. */
static RhKey digest(const RhKey *key, Use use, guint64 number)
{
    g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, key->bytes, RH_KEY_SIZE);
    const guint8 letter = use;
    const guint64 bytes = GUINT64_TO_LE(number);
    gsize size = RH_KEY_SIZE;
    RhKey result;

    g_hmac_update(hmac, &letter, sizeof letter);
    g_hmac_update(hmac, (const guint8 *)&bytes, sizeof bytes);
    g_hmac_get_digest(hmac, result.bytes, &size);
    return result;
}

static guint64 first_word(RhKey key)
{
    guint64 word;

    memcpy(&word, key.bytes, sizeof word);
    return GUINT64_FROM_LE(word);
}

RhRng rh_rng_keyed(const RhKey *key)
{
    RhRng rng = {.key = digest(key, USE_GENERATOR, 0)};

    rng.key.bytes[0] |= 1;
    return rng;
}

guint32 rh_rng_next_keyed(RhRng *rng)
{
    return (guint32)first_word(digest(&rng->key, USE_DRAW, rng->state++));
}

guint64 rh_key_derive(const RhKey *key, guint64 purpose)
{
    return first_word(digest(key, USE_DERIVE, purpose));
}

char *rh_key_format(const RhKey *key)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < RH_KEY_SIZE; i++)
        g_string_append_printf(text, "%02x", key->bytes[i]);
    return g_string_free(text, FALSE);
}

gboolean rh_key_parse(const char *text, RhKey *key)
{
    for (int i = 0; i < RH_KEY_SIZE; i++, text += 2) {
        if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1]))
            return FALSE;
        key->bytes[i] =
            (guint8)(16 * g_ascii_xdigit_value(text[0]) + g_ascii_xdigit_value(text[1]));
    }
    return *text == '\0';
}

char *rh_rng_format(const RhRng *rng)
{
    g_autofree char *key = rng->key.bytes[0] ? rh_key_format(&rng->key) : NULL;

    return g_strdup_printf("%0*" G_GINT64_MODIFIER "x%s", STATE_DIGITS, rng->state, key ? key : "");
}

gboolean rh_rng_parse(const char *text, RhRng *rng)
{
    const gboolean keyed = strlen(text) == STATE_DIGITS + 2 * RH_KEY_SIZE;
    g_autofree char *state = keyed ? g_strndup(text, STATE_DIGITS) : g_strdup(text);

    *rng = (RhRng){0};
    return g_ascii_string_to_unsigned(state, 16, 0, G_MAXUINT64, &rng->state, NULL) &&
           (!keyed || (rh_key_parse(text + STATE_DIGITS, &rng->key) && rng->key.bytes[0]));
}

static guint64 scramble(guint64 value)
{
    value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

RhRng rh_rng_derived(guint64 seed, guint64 purpose)
{
    return rh_rng_seeded(scramble(scramble(~seed) + purpose));
}

void rh_rng_shuffle(RhRng *rng, void *items, guint count)
{
    guint8 *bytes = items;

    for (guint i = count; i > 1; i--) {
        const guint32 other = rh_rng_below(rng, i);
        const guint8 item = bytes[i - 1];

        bytes[i - 1] = bytes[other];
        bytes[other] = item;
    }
}
