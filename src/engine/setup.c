#include "engine/setup.h"

#include "engine/json.h"
#include "engine/language.h"

/* Of the number that stands for a key. No search has this purpose. */
#define IDENTITY_PURPOSE G_MAXUINT64

static RhSetup *refuse_content(const RhGame *game, RhErrorCode code, GError **error)
{
    /* Translators: %s is a game's name. */
    rh_fail(error, code, _("%s takes no content file."), _(game->name));
    return NULL;
}

RhSetup *rh_setup_new(const RhGame *game, guint64 seed, const RhOptions *options,
                      const char *content_text, GError **error)
{
    if (content_text && strlen(content_text) > RH_JSON_MAX_BYTES) {
        rh_fail(error, RH_ERROR_LIMIT, _("The content is larger than the limit of 1 MiB."));
        return NULL;
    }
    if (content_text && !game->content)
        return refuse_content(game, RH_ERROR_USAGE, error);

    g_autoptr(JsonNode) content = game->content
                                      ? game->content->read(game, content_text, options, error)
                                      : json_node_new(JSON_NODE_NULL);

    return content ? rh_setup_new_from_json(game, seed, options, content, error) : NULL;
}

RhSetup *rh_setup_new_from_json(const RhGame *game, guint64 seed, const RhOptions *options,
                                JsonNode *content, GError **error)
{
    g_return_val_if_fail(seed <= RH_MAX_SEED, NULL);

    if (!game->content && !JSON_NODE_HOLDS_NULL(content))
        return refuse_content(game, RH_ERROR_INVALID, error);

    RhOptions settled = *options;
    RhRules *rules = game->load(game, content, &settled, error);

    if (!rules)
        return NULL;

    RhSetup *setup = g_atomic_rc_box_new(RhSetup);

    *setup = (RhSetup){game, seed, settled, json_node_ref(content), rules};
    return setup;
}

RhSetup *rh_setup_with_seed(const RhSetup *setup, guint64 seed)
{
    return rh_setup_new_from_json(setup->game, seed, &setup->options, setup->content, NULL);
}

RhSetup *rh_setup_with_key(const RhSetup *setup, const RhKey *key)
{
    RhSetup *keyed = rh_setup_with_seed(setup, rh_key_derive(key, IDENTITY_PURPOSE) & RH_MAX_SEED);

    keyed->key = g_memdup2(key, sizeof *key);
    return keyed;
}

RhChance rh_setup_chance(const RhSetup *setup)
{
    return setup->key ? (RhChance){rh_rng_keyed(setup->key), RH_NO_SEED}
                      : rh_chance_seeded(setup->seed);
}

RhRng rh_setup_rng(const RhSetup *setup, guint64 purpose)
{
    return setup->key ? rh_rng_seeded(rh_key_derive(setup->key, purpose))
                      : rh_rng_derived(setup->seed, purpose);
}

RhSetup *rh_setup_without_chance(const RhSetup *setup)
{
    const RhContent *role = setup->game->content;
    g_autoptr(JsonNode) content = role && role->without_chance
                                      ? role->without_chance(setup->content)
                                      : json_node_ref(setup->content);

    return rh_setup_new_from_json(setup->game, 0, &setup->options, content, NULL);
}

RhSetup *rh_setup_ref(RhSetup *setup)
{
    return g_atomic_rc_box_acquire(setup);
}

static void clear_setup(gpointer data)
{
    RhSetup *setup = data;

    setup->game->unload(setup->rules);
    json_node_unref(setup->content);
    g_free(setup->key);
}

void rh_setup_unref(RhSetup *setup)
{
    g_atomic_rc_box_release_full(setup, clear_setup);
}

RhState *rh_setup_blank(const RhSetup *setup)
{
    RhState *state = g_malloc0(setup->game->state_size);

    setup->game->blank(setup->rules, state);
    return state;
}

RhState *rh_setup_blank_view(const RhSetup *setup, int viewer)
{
    RhState *view = rh_setup_blank(setup);

    setup->game->conceal(view, viewer);
    return view;
}

RhState *rh_setup_start(const RhSetup *setup, GArray *events)
{
    RhState *state = rh_setup_blank(setup);

    setup->game->set_up(state, rh_setup_chance(setup), events);
    setup->game->advance(state, events);
    return state;
}

void rh_setup_deal(const RhSetup *setup, guint64 seed, RhState *state)
{
    memset(state, 0, setup->game->state_size);
    setup->game->blank(setup->rules, state);
    setup->game->set_up(state, rh_chance_seeded(seed), NULL);
    setup->game->advance(state, NULL);
}
