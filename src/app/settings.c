#include "app/settings.h"

#include "config.h"
#include "draw/registry.h"
#include "platform/installation.h"
#include "progress/occasion.h"

static GSettingsSchema *find_schema(void)
{
    g_autofree char *path = rh_installation_find("glib-2.0/schemas", "data");
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(path, NULL, TRUE, NULL);

    return source ? g_settings_schema_source_lookup(source, RH_APP_ID, FALSE) : NULL;
}

enum { USUAL_MOVE_DELAY = 800, USUAL_TRICK_PAUSE = 1500 };

static const char *pace_for(int delay, int usual)
{
    if (delay == usual)
        return "normal";
    return delay > usual ? "slow" : "fast";
}

/* NULL if the words hold no delay. */
static const char *pace_in(const char *words)
{
    const int move = rh_words_number(words, "move-delay");

    if (strstr(words, "move-delay="))
        return move == 0 ? "instant" : pace_for(move, USUAL_MOVE_DELAY);
    if (strstr(words, "trick-pause="))
        return pace_for(rh_words_number(words, "trick-pause"), USUAL_TRICK_PAUSE);
    return NULL;
}

static char *without_delays(const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    GString *kept = g_string_new(NULL);

    for (char **word = list; *word; word++) {
        if (!pace_in(*word))
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? " " : "", *word);
    }
    return g_string_free(kept, FALSE);
}

void rh_settings_upgrade(GSettings *settings)
{
    g_autoptr(GVariant) games = g_settings_get_value(settings, "game-preferences");
    g_autoptr(GVariant) chosen = g_settings_get_user_value(settings, "bot-pace");
    g_auto(GVariantBuilder) builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    const char *id = NULL, *words = NULL, *pace = NULL;
    GVariantIter iter;

    g_variant_iter_init(&iter, games);
    while (g_variant_iter_next(&iter, "{&s&s}", &id, &words)) {
        g_autofree char *kept = without_delays(words);

        pace = pace ? pace : pace_in(words);
        g_variant_builder_add(&builder, "{ss}", id, kept);
    }
    if (!pace)
        return;
    if (!chosen)
        g_settings_set_string(settings, "bot-pace", pace);
    g_settings_set_value(settings, "game-preferences", g_variant_builder_end(&builder));
}

GSettings *rh_settings(void)
{
    static GSettings *settings;

    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();

        settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(RH_APP_ID);
        rh_settings_upgrade(settings);
    }
    return settings;
}

double rh_settings_animation_speed(void)
{
    /* The schema numbers the speeds in per cent. */
    return g_settings_get_enum(rh_settings(), "animation-speed") / 100.0;
}

/* The words that a key holds for a game or a family, or NULL. */
static GStrv read_words(const char *key, const char *owner)
{
    g_autoptr(GVariant) games = g_settings_get_value(rh_settings(), key);
    const char *words = NULL;

    return g_variant_lookup(games, owner, "&s", &words) ? g_strsplit(words, " ", -1) : NULL;
}

static void write_words(const char *key, const char *owner, const char *words)
{
    g_autoptr(GVariant) games = g_settings_get_value(rh_settings(), key);
    g_auto(GVariantBuilder) builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    const char *id = NULL, *old = NULL;
    GVariantIter iter;

    g_variant_iter_init(&iter, games);
    while (g_variant_iter_next(&iter, "{&s&s}", &id, &old)) {
        if (!g_str_equal(id, owner))
            g_variant_builder_add(&builder, "{ss}", id, old);
    }
    g_variant_builder_add(&builder, "{ss}", owner, words);
    g_settings_set_value(rh_settings(), key, g_variant_builder_end(&builder));
}

static RhOptions read_options(const RhOption *table, GStrv words)
{
    RhOptions options = rh_options_default(table);

    /* A value that this release does not know leaves the default. */
    for (char **word = words; word && *word; word++)
        rh_options_assign(&options, *word, NULL);
    return options;
}

static void write_options(const char *key, const char *owner, const RhOptions *options)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (int i = 0; options->table[i].key; i++) {
        g_autofree char *value = rh_options_format(options, i);

        if (options->values[i].given && options->table[i].label)
            g_string_append_printf(words, "%s%s=%s", words->len ? " " : "", options->table[i].key,
                                   value);
    }
    write_words(key, owner, words->str);
}

RhOptions rh_settings_get_preferences(const RhPainter *painter)
{
    g_auto(GStrv) words = read_words("game-preferences", rh_painter_family(painter));

    return read_options(painter->preferences, words);
}

void rh_settings_set_preferences(const RhPainter *painter, const RhOptions *preferences)
{
    write_options("game-preferences", rh_painter_family(painter), preferences);
}

RhOptions rh_settings_get_options(const RhGame *game)
{
    g_auto(GStrv) words = read_words("game-options", game->id);

    if (!words && game->first_options)
        words = g_strsplit(game->first_options, " ", -1);
    return read_options(game->options, words);
}

void rh_settings_set_options(const RhGame *game, const RhOptions *options)
{
    write_options("game-options", game->id, options);
}

gboolean rh_settings_is_favourite(const RhGame *game)
{
    g_auto(GStrv) ids = g_settings_get_strv(rh_settings(), "favourite-games");

    return g_strv_contains((const char *const *)ids, game->id);
}

void rh_settings_set_favourite(const RhGame *game, gboolean favourite)
{
    if (favourite == rh_settings_is_favourite(game))
        return;

    g_auto(GStrv) old = g_settings_get_strv(rh_settings(), "favourite-games");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **id = old; *id; id++) {
        if (!g_str_equal(*id, game->id))
            g_strv_builder_add(builder, *id);
    }
    if (favourite)
        g_strv_builder_add(builder, game->id);

    g_auto(GStrv) ids = g_strv_builder_end(builder);

    g_settings_set_strv(rh_settings(), "favourite-games", (const char *const *)ids);
}

const RhBot *rh_settings_get_bot(const RhGame *game, int seat)
{
    g_auto(GStrv) words = read_words("game-seats", game->id);

    if (words && (guint)seat < g_strv_length(words))
        return rh_bot_find(game, words[seat], NULL);
    return rh_usual_holder(game, seat);
}

void rh_settings_set_bots(const RhGame *game, const RhBot *const *bots, int seats)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (int seat = 0; seat < seats; seat++)
        g_string_append_printf(words, "%s%s", seat ? " " : "",
                               bots[seat] ? bots[seat]->name : "person");
    write_words("game-seats", game->id, words->str);
}
