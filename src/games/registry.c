#include "games/registry.h"

#include "engine/language.h"
#include "games/names.h"

enum { MOST_SUGGESTIONS = 5 };

typedef struct {
    GPtrArray *games;
    GHashTable *sources; /* from an RhGame to its RhGameSource */
} Registry;

static void add_source(Registry *registry, const RhGameSource *source)
{
    const guint first = registry->games->len;

    if (source->game)
        g_ptr_array_add(registry->games, (gpointer)source->game);
    else
        source->list(registry->games);
    for (guint i = first; i < registry->games->len; i++)
        g_hash_table_insert(registry->sources, registry->games->pdata[i], (gpointer)source);
}

static gpointer build_registry(gpointer data)
{
    static Registry registry;

    registry.games = g_ptr_array_new();
    registry.sources = g_hash_table_new(NULL, NULL);
    for (const RhGameSource *source = rh_game_sources; source->game || source->list; source++)
        add_source(&registry, source);
    g_ptr_array_add(registry.games, NULL);
    return &registry;
}

static const Registry *get_registry(void)
{
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, build_registry, NULL);
}

const RhGame *const *rh_games(void)
{
    return (const RhGame *const *)get_registry()->games->pdata;
}

RhFamily rh_game_family(const RhGame *game)
{
    const RhGameSource *source = g_hash_table_lookup(get_registry()->sources, game);

    return source && source->list ? source->family : (RhFamily){game->id, game->name};
}

RhListing rh_game_listing(const RhGame *game)
{
    const RhGameSource *source = g_hash_table_lookup(get_registry()->sources, game);

    if (source && source->describe)
        return source->describe(game);
    return (RhListing){.group = source ? source->family.name : NULL};
}

GPtrArray *rh_games_search(const char *words)
{
    const RhGame *const *games = rh_games();
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(RhMatch));
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; games[i]; i++) {
        const RhListing listing = rh_game_listing(games[i]);
        const RhMatch match = rh_names_match(games[i], &listing, words);

        g_array_append_val(matches, match);
    }
    for (RhMatch wanted = RH_MATCH_WHOLE; wanted < RH_MATCH_NONE; wanted++) {
        if (wanted == RH_MATCH_MISSPELT && found->len > 0)
            break;
        for (guint i = 0; games[i]; i++) {
            if (g_array_index(matches, RhMatch, i) == wanted)
                g_ptr_array_add(found, (gpointer)games[i]);
        }
    }
    return found;
}

static void refuse_id(const char *id, GError **error)
{
    g_autofree char *words = g_utf8_make_valid(id, -1);
    g_autoptr(GPtrArray) near = rh_games_search(words);
    g_autoptr(GString) ids = g_string_new(NULL);

    for (guint i = 0; i < MIN(near->len, MOST_SUGGESTIONS); i++)
        rh_text_append_item(ids, ((const RhGame *)near->pdata[i])->id);
    if (near->len > 0)
        rh_fail(error, RH_ERROR_USAGE, _("There is no game called “%1$s”. Did you mean: %2$s?"), id,
                ids->str);
    else
        rh_fail(error, RH_ERROR_USAGE,
                _("There is no game called “%s”. “roundhouse-cli games” lists them."), id);
}

const RhGame *rh_games_find(const char *id, GError **error)
{
    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (g_ascii_strcasecmp((*game)->id, id) == 0)
            return *game;
    }
    if (error)
        refuse_id(id, error);
    return NULL;
}
