#include "games/names.h"

#include "engine/language.h"

/* Longer than any name. */
enum { MOST_BYTES = 120, BYTES_A_SLIP = 4, MOST_SLIPS = 2 };

static char *letters_of(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *split = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    GString *letters = g_string_new(NULL);

    for (const char *at = split; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));
    }
    return g_string_free(letters, FALSE);
}

/* Whether at most `slips` letters added, dropped, changed or swapped make one text the other. */
static gboolean is_near(const char *a, const char *b, int slips)
{
    for (; *a && *a == *b; a++)
        b++;
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= (gsize)slips;
    if (slips == 0)
        return FALSE;
    return is_near(a + 1, b, slips - 1) || is_near(a, b + 1, slips - 1) ||
           is_near(a + 1, b + 1, slips - 1) ||
           (a[0] == b[1] && a[1] == b[0] && is_near(a + 2, b + 2, slips - 1));
}

static RhMatch match_name(const char *name, const char *sought)
{
    g_autofree char *letters = letters_of(name);
    const char *found = strstr(letters, sought);

    if (found == letters)
        return g_str_equal(letters, sought) ? RH_MATCH_WHOLE : RH_MATCH_START;
    if (found)
        return RH_MATCH_PART;
    return is_near(letters, sought, (int)MIN(strlen(sought) / BYTES_A_SLIP, MOST_SLIPS))
               ? RH_MATCH_MISSPELT
               : RH_MATCH_NONE;
}

/* Makes `best` the match of a name, but no better than `limit`, unless it is better already. */
static void try_name(const char *name, const char *sought, RhMatch limit, RhMatch *best)
{
    const RhMatch match = match_name(name, sought);

    *best = MIN(*best, MAX(match, limit));
}

RhMatch rh_names_match(const RhGame *game, const RhListing *listing, const char *words)
{
    if (strlen(words) > MOST_BYTES)
        return RH_MATCH_NONE;

    g_autofree char *sought = letters_of(words);
    g_auto(GStrv) aliases = g_strsplit(listing->aliases ? listing->aliases : "", ",", -1);
    RhMatch best = RH_MATCH_NONE;

    if (!sought[0])
        return RH_MATCH_NONE;
    try_name(_(game->name), sought, RH_MATCH_WHOLE, &best);
    try_name(game->id, sought, RH_MATCH_WHOLE, &best);
    for (char **alias = aliases; *alias; alias++) {
        g_autofree char *letters = letters_of(*alias);

        try_name(letters, sought, g_str_equal(letters, sought) ? RH_MATCH_WHOLE : RH_MATCH_ALIAS,
                 &best);
    }
    if (listing->group)
        try_name(_(listing->group), sought, RH_MATCH_GROUP, &best);
    return best;
}
