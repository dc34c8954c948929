#include "server/accounts/credentials.h"

#include "engine/error.h"
#include "engine/language.h"
#include "platform/random.h"

#include <crypt.h>

enum {
    LONGEST_NAME = 32,
    SHORTEST_PASSWORD = 8,
    MOST_PASSWORD_BYTES = 72,
    COST = 12,
    RANDOM_BYTES = 16,
    /* Normalising takes quadratic time, and no spelling of a name or a password is this long. */
    MOST_TYPED_BYTES = 512,
};

static char *normalize(const char *typed, GNormalizeMode mode)
{
    g_autofree char *start = g_utf8_make_valid(typed, (gssize)MIN(strlen(typed), MOST_TYPED_BYTES));

    return g_utf8_normalize(start, -1, mode);
}

/* The letters and marks among Unicode's default ignorables, by which two names could look alike. */
static gboolean is_invisible(gunichar letter)
{
    static const gunichar ranges[][2] = {
        {0x034f, 0x034f}, {0x115f, 0x1160}, {0x17b4, 0x17b5}, {0x180b, 0x180f},
        {0x3164, 0x3164}, {0xfe00, 0xfe0f}, {0xffa0, 0xffa0}, {0xe0000, 0xe0fff},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
        if (letter >= ranges[i][0] && letter <= ranges[i][1])
            return TRUE;
    }
    return FALSE;
}

static gboolean is_fit_name(const char *name)
{
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        if (is_invisible(letter) || !(g_unichar_isalnum(letter) || strchr(" ._-", *at) ||
                                      (at > name && g_unichar_ismark(letter))))
            return FALSE;
    }
    return *name && g_utf8_strlen(name, -1) <= LONGEST_NAME && !strstr(name, "  ");
}

char *rh_name_clean(const char *typed, GError **error)
{
    g_autofree char *name = g_strstrip(normalize(typed, G_NORMALIZE_NFC));

    if (is_fit_name(name))
        return g_steal_pointer(&name);
    rh_fail(error, RH_ERROR_INVALID,
            _("A name has 1 to %d letters or digits. It may also have single spaces, dots, "
              "hyphens and underscores."),
            LONGEST_NAME);
    return NULL;
}

char *rh_name_key(const char *typed)
{
    char *key = normalize(typed, G_NORMALIZE_NFD);

    /* Unicode's compatibility caseless match: either step can give the other more to do. */
    for (int pass = 0; pass < 2; pass++) {
        g_autofree char *folded = g_utf8_casefold(key, -1);

        g_free(key);
        key = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
    }
    return g_strstrip(key);
}

gboolean rh_password_fits(const char *password, GError **error)
{
    g_autofree char *composed = normalize(password, G_NORMALIZE_NFC);

    return MAX(strlen(password), strlen(composed)) <= MOST_PASSWORD_BYTES ||
           rh_fail(error, RH_ERROR_LIMIT, _("A password has at most %d bytes."),
                   MOST_PASSWORD_BYTES);
}

/* In NFC, so that it does not matter which keyboard typed an accent. */
static char *bcrypt(const char *password, const char *setting)
{
    g_autofree char *composed = normalize(password, G_NORMALIZE_NFC);
    g_autofree struct crypt_data *scratch = g_new0(struct crypt_data, 1);

    return g_strdup(crypt_rn(composed, setting, scratch, sizeof *scratch));
}

static char *bcrypt_with_new_salt(const char *password)
{
    char salt[RANDOM_BYTES], setting[CRYPT_GENSALT_OUTPUT_SIZE];

    rh_random_fill(salt, sizeof salt);
    if (!crypt_gensalt_rn("$2b$", COST, salt, sizeof salt, setting, sizeof setting))
        g_error("libxcrypt was built without bcrypt");
    return bcrypt(password, setting);
}

char *rh_password_hash(const char *password, GError **error)
{
    if (!g_utf8_validate(password, -1, NULL) || g_utf8_strlen(password, -1) < SHORTEST_PASSWORD) {
        rh_fail(error, RH_ERROR_INVALID, _("A password has at least %d characters."),
                SHORTEST_PASSWORD);
        return NULL;
    }
    return rh_password_fits(password, error) ? bcrypt_with_new_salt(password) : NULL;
}

gboolean rh_password_matches(const char *password, const char *hash)
{
    g_autofree char *found = hash ? bcrypt(password, hash) : bcrypt_with_new_salt(password);
    guint difference = 0;

    if (!hash || !found || strlen(found) != strlen(hash))
        return FALSE;
    for (gsize i = 0; hash[i]; i++)
        difference |= (guchar)(hash[i] ^ found[i]);
    return difference == 0;
}

char *rh_random_word(void)
{
    guint64 bits[2];

    rh_random_fill(bits, sizeof bits);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0],
                           bits[1]);
}
