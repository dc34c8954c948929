#include "server/tables/codes.h"

#include "platform/random.h"
#include "server/http/shares.h"

#include <string.h>

/* Without I, L, O, 0 and 1. */
static const char letters[] = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

RhCode rh_code_random(void)
{
    RhCode code = {0};
    guint64 number = 0;

    rh_random_fill(&number, sizeof number);
    for (gsize i = 0; i + 1 < sizeof code.text; i++, number /= strlen(letters))
        code.text[i] = letters[number % strlen(letters)];
    return code;
}

gboolean rh_code_parse(const char *text, RhCode *code)
{
    gsize length = 0;

    *code = (RhCode){0};
    for (; text && *text; text++) {
        if (*text == '-' || g_ascii_isspace(*text))
            continue;
        if (length + 1 == sizeof code->text || !strchr(letters, g_ascii_toupper(*text)))
            return FALSE;
        code->text[length++] = g_ascii_toupper(*text);
    }
    return length + 1 == sizeof code->text;
}

RhToken rh_token_random(void)
{
    RhToken token;
    guint8 bytes[sizeof token.text / 2];

    rh_random_fill(bytes, sizeof bytes);
    for (gsize i = 0; i < sizeof bytes; i++)
        g_snprintf(token.text + 2 * i, sizeof "ff", "%02x", bytes[i]);
    return token;
}

RhToken rh_token_for_rematch(const char *token)
{
    /* The token is the message: as a long key it would be replaced by its hash. */
    static const char purpose[] = "rematch";
    g_autofree char *digest = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)purpose,
                                                        strlen(purpose), token, -1);
    RhToken next;

    g_strlcpy(next.text, digest, sizeof next.text);
    return next;
}

RhTokenHash rh_token_hash(const char *token)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
    RhTokenHash hash;

    g_strlcpy(hash.text, digest, sizeof hash.text);
    return hash;
}

RhOrigin rh_origin_of(const char *address, const char *secret)
{
    g_autofree char *network = rh_network_of(address);
    g_autofree char *digest = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret,
                                                        strlen(secret), network, -1);

    return 1 + (RhOrigin)(g_str_hash(digest) % RH_LAST_ORIGIN);
}
