#include "store/format/header.h"

#include "engine/json.h"
#include "engine/language.h"
#include "store/format/format.h"
#include "store/format/record.h"
#include "store/format/replay.h"

/* A file has the earliest format that can hold it, so that earlier releases open all that they can.
 */
enum { SEEDED_FORMAT = 1, KEYED_FORMAT = 2, NEWEST_FORMAT = KEYED_FORMAT };

static void write_chance(JsonObject *object, const RhSetup *setup)
{
    g_autofree char *key = setup->key ? rh_key_format(setup->key) : NULL;

    if (key)
        json_object_set_string_member(object, "key", key);
    else
        json_object_set_int_member(object, "seed", (gint64)setup->seed);
}

char *rh_header_format(const RhGameData *data, const char *id)
{
    const RhSetup *setup = data->tree.setup;
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *started = g_date_time_format(data->started, "%Y-%m-%dT%H:%M:%S%:z");

    json_object_set_string_member(object, "type", "roundhouse");
    json_object_set_int_member(object, "format", setup->key ? KEYED_FORMAT : SEEDED_FORMAT);
    json_object_set_string_member(object, "game", setup->game->id);
    json_object_set_int_member(object, "rules", data->rules_version);
    json_object_set_string_member(object, "id", id);
    json_object_set_string_member(object, "started", started);
    json_object_set_string_member(object, "profile", data->profile);
    if (data->occasion)
        json_object_set_string_member(object, "occasion", data->occasion);
    json_object_set_array_member(object, "seats", rh_seats_to_json(data->seats, data->seat_count));
    write_chance(object, setup);
    json_object_set_object_member(object, "options", rh_options_to_json(&setup->options));
    json_object_set_member(object, "content", json_node_copy(setup->content));
    rh_record_write_events(object, setup, data->tree.events);
    return rh_json_object_to_string(object);
}

static gboolean read_format(JsonObject *object, gint64 *format, GError **error)
{
    const char *type = object ? rh_json_node_to_text(json_object_get_member(object, "type")) : NULL;

    if (!type || g_ascii_strcasecmp(type, "roundhouse") != 0)
        return rh_fail(error, RH_ERROR_INVALID, _("This is not the start of a Roundhouse game."));
    if (!rh_json_get_int(object, "format", 1, G_MAXINT, format, error))
        return FALSE;
    return *format <= NEWEST_FORMAT ||
           rh_fail(error, RH_ERROR_NEWER,
                   _("This game was saved by a newer Roundhouse, in format %1$d. This release "
                     "reads format %2$d. Update Roundhouse to open it."),
                   (int)*format, NEWEST_FORMAT);
}

static const RhGame *read_game(JsonObject *object, const RhGame *const *games, GError **error)
{
    const char *id = rh_json_get_text(object, "game", error);

    if (!id)
        return NULL;
    for (; *games; games++) {
        if (g_ascii_strcasecmp((*games)->id, id) == 0)
            return *games;
    }
    rh_fail(error, RH_ERROR_INVALID, _("This release has no game called “%s”."), id);
    return NULL;
}

static gboolean read_key(JsonObject *object, RhKey *key, GError **error)
{
    const char *text = rh_json_get_text(object, "key", error);

    return text && (rh_key_parse(text, key) ||
                    rh_fail(error, RH_ERROR_INVALID, _("“key” must be %d hexadecimal digits."),
                            2 * RH_KEY_SIZE));
}

static RhSetup *read_setup(JsonObject *object, gint64 format, const RhGame *const *games,
                           GError **error)
{
    const RhGame *game = read_game(object, games, error);
    const gboolean keyed = format == KEYED_FORMAT;
    gint64 seed = 0;
    RhKey key;

    if (!game || !(keyed ? read_key(object, &key, error)
                         : rh_json_get_int(object, "seed", 0, RH_MAX_SEED, &seed, error)))
        return NULL;

    JsonObject *given = rh_json_get_object(object, "options", error);
    JsonNode *content = json_object_get_member(object, "content");
    RhOptions options = rh_options_default(game->options);

    if (!given || !rh_options_read_json(&options, given, error))
        return NULL;
    if (!content) {
        rh_fail(error, RH_ERROR_INVALID, _("“%s” is missing."), "content");
        return NULL;
    }

    /* A copy, because the member points at its parent, which is about to go. */
    g_autoptr(JsonNode) own = json_node_copy(content);
    g_autoptr(RhSetup) setup = rh_setup_new_from_json(game, (guint64)seed, &options, own, error);

    return setup && keyed ? rh_setup_with_key(setup, &key) : g_steal_pointer(&setup);
}

/* Text that may be missing or null. */
static gboolean read_optional(JsonObject *object, const char *key, const char **text,
                              GError **error)
{
    JsonNode *node = json_object_get_member(object, key);

    if (!node || JSON_NODE_HOLDS_NULL(node))
        return TRUE;
    *text = rh_json_get_text(object, key, error);
    return *text != NULL;
}

static GDateTime *read_started(JsonObject *object, GError **error)
{
    const char *text = rh_json_get_text(object, "started", error);
    g_autofree char *upper = text ? g_ascii_strup(text, -1) : NULL;
    GDateTime *started = upper ? g_date_time_new_from_iso8601(upper, NULL) : NULL;

    if (text && !started)
        rh_fail(error, RH_ERROR_INVALID,
                _("“started” must be a time such as 2026-12-25T09:30:00+01:00."));
    return started;
}

static RhGameData *read_game_data(JsonObject *object, RhSetup *setup, GError **error)
{
    g_autoptr(GArray) events = rh_events_new(setup->game);
    g_autoptr(GDateTime) started = read_started(object, error);
    RhSeat seats[RH_MAX_SEATS] = {{0}};
    const char *profile = NULL;
    const char *occasion = NULL;
    gint64 rules = 0;

    if (!started || !rh_json_get_int(object, "rules", 0, G_MAXINT, &rules, error) ||
        !read_optional(object, "profile", &profile, error) ||
        !read_optional(object, "occasion", &occasion, error) ||
        !rh_seats_from_json(object, rh_options_seats(&setup->options), seats, error) ||
        !rh_record_read_events(object, setup, events, error) ||
        !rh_replay_set_up(setup, (int)rules, events, error))
        return NULL;

    RhGameData *data = rh_game_data_new(setup, events, seats, profile, started);

    data->rules_version = (int)rules;
    data->occasion = rh_clean_name(occasion);
    return data;
}

RhGameData *rh_header_parse(const char *line, gsize length, const RhGame *const *games, char **id,
                            GError **error)
{
    g_autoptr(JsonNode) root = rh_json_parse(line, (gssize)length, error);
    JsonObject *object = root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    gint64 format = 0;

    if (!root || !read_format(object, &format, error))
        return NULL;

    const char *given_id = rh_json_get_text(object, "id", error);
    g_autoptr(RhSetup) setup = given_id ? read_setup(object, format, games, error) : NULL;
    RhGameData *data = setup ? read_game_data(object, setup, error) : NULL;

    if (data)
        *id = g_strdup(given_id);
    return data;
}

char *rh_header_with_id(const char *line, gsize length, const char *id)
{
    g_autoptr(JsonNode) root = rh_json_parse(line, (gssize)length, NULL);

    g_return_val_if_fail(root, NULL);
    json_object_set_string_member(json_node_get_object(root), "id", id);

    g_autofree char *renewed = rh_json_object_to_string(json_node_get_object(root));
    g_autoptr(JsonNode) read_back = rh_json_parse(renewed, -1, NULL);

    return read_back ? g_steal_pointer(&renewed) : NULL;
}
