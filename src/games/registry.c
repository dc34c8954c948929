#include "games/registry.h"

#include "engine/language.h"

typedef struct {
    GPtrArray *games;
    GHashTable *families; /* from an RhGame to its RhFamily, if it has one */
} Registry;

static void add_source(Registry *registry, const RhGameSource *source)
{
    const guint first = registry->games->len;

    if (source->game) {
        g_ptr_array_add(registry->games, (gpointer)source->game);
        return;
    }
    source->list(registry->games);
    for (guint i = first; i < registry->games->len; i++)
        g_hash_table_insert(registry->families, registry->games->pdata[i],
                            (gpointer)&source->family);
}

static gpointer build_registry(gpointer data)
{
    static Registry registry;

    registry.games = g_ptr_array_new();
    registry.families = g_hash_table_new(NULL, NULL);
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
    const RhFamily *family = g_hash_table_lookup(get_registry()->families, game);

    return family ? *family : (RhFamily){game->id, game->name};
}

const RhGame *rh_games_find(const char *id, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);

    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (g_ascii_strcasecmp((*game)->id, id) == 0)
            return *game;
        rh_text_append_item(known, (*game)->id);
    }
    rh_fail(error, RH_ERROR_USAGE, _("There is no game called “%1$s”. The games are: %2$s."), id,
            known->str);
    return NULL;
}
