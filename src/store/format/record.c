#include "store/format/record.h"

#include "engine/json-text.h"
#include "engine/language.h"
#include "store/format/tally.h"

/* The end of the year 9999, past which GDateTime cannot go. */
#define LATEST_MS G_GINT64_CONSTANT(253402214400000)

enum {
    GREATEST_OFFSET = 24 * 60 * 60,
    /* So that a host of events is not turned into JSON only to find that it is too long. */
    USUAL_EVENT_BYTES = 64,
    USUAL_RECORD_BYTES = 255,
};

typedef enum { KEY_NUMBER, KEY_INSTANT, KEY_WORD, KEY_FLAG, KEY_TEXT } KeyKind;

typedef struct {
    const char *name;
    KeyKind kind;
    gsize offset;
    gboolean optional; /* for a number, which is then left out when it is 0 */
    const char *const *words;
} Key;

#define KEY(key, how, member, ...)                                                                 \
    {                                                                                              \
        .name = (key), .kind = (how), .offset = offsetof(RhChange, member), __VA_ARGS__            \
    }
#define IN_VARIATION KEY("variation", KEY_NUMBER, variation, .optional = TRUE)
#define TIMED                                                                                      \
    KEY("ms", KEY_NUMBER, ms, .optional = TRUE), KEY("at", KEY_INSTANT, at, .optional = TRUE)

static const char *const choosers[] = {"person", "bot", "automatic", NULL};
static const char *const head_moves[] = {"undo", "redo", NULL};
static const char *const helps[] = {"hint", "review", NULL};

static const struct {
    const char *name;
    Key keys[11];
} types[] = {
    [RH_CHANGE_ACTION] = {"action",
                          {
                              KEY("action", KEY_TEXT, text),
                              KEY("id", KEY_NUMBER, node),
                              KEY("parent", KEY_NUMBER, parent),
                              KEY("seat", KEY_NUMBER, seat),
                              KEY("by", KEY_WORD, chooser, .words = choosers),
                              KEY("gesture", KEY_NUMBER, gesture),
                              KEY("rules", KEY_NUMBER, rules, .optional = TRUE),
                              IN_VARIATION,
                              TIMED,
                          }},
    [RH_CHANGE_HEAD] = {"head",
                        {
                            KEY("to", KEY_NUMBER, node),
                            KEY("why", KEY_WORD, reason, .words = head_moves),
                            IN_VARIATION,
                            TIMED,
                        }},
    [RH_CHANGE_GIVE_UP] = {"give-up",
                           {
                               KEY("by", KEY_WORD, chooser, .words = choosers),
                               IN_VARIATION,
                               TIMED,
                           }},
    [RH_CHANGE_HINT] = {"hint", {KEY("kind", KEY_WORD, reason, .words = helps)}},
    [RH_CHANGE_TIME] = {"time", {TIMED}},
    [RH_CHANGE_NOTE] = {"note",
                        {
                            KEY("on", KEY_NUMBER, node),
                            KEY("event", KEY_NUMBER, event),
                            KEY("text", KEY_TEXT, text),
                        }},
    [RH_CHANGE_TITLE] = {"title", {KEY("text", KEY_TEXT, text)}},
    [RH_CHANGE_STAR] = {"star", {KEY("starred", KEY_FLAG, flag)}},
    [RH_CHANGE_TRY] = {"try",
                       {
                           KEY("variation", KEY_NUMBER, variation),
                           KEY("from", KEY_NUMBER, node),
                       }},
    [RH_CHANGE_VARIATION] = {"variation",
                             {
                                 KEY("variation", KEY_NUMBER, variation),
                                 KEY("name", KEY_TEXT, text),
                                 KEY("hidden", KEY_FLAG, flag),
                             }},
};

static void write_key(GString *line, const Key *key, const RhChange *change)
{
    const void *place = (const guint8 *)change + key->offset;

    if (key->kind == KEY_TEXT) {
        const char *text = *(const char *const *)place;

        rh_json_append_string(rh_json_member(line, key->name), text ? text : "");
    } else if (key->kind == KEY_FLAG) {
        rh_json_append_flag(rh_json_member(line, key->name), *(const gboolean *)place);
    } else if (key->kind == KEY_WORD) {
        rh_json_append_string(rh_json_member(line, key->name), key->words[*(const guint *)place]);
    } else {
        const gint64 number = key->kind == KEY_INSTANT ? CLAMP(*(const gint64 *)place, 0, LATEST_MS)
                                                       : *(const guint *)place;

        if (number != 0 || !key->optional)
            rh_json_append_int(rh_json_member(line, key->name), number);
    }
}

static void write_events_or_tally(GString *line, const RhSetup *setup, GArray *events, gsize room)
{
    const gsize without = line->len;

    if (events->len <= room / USUAL_EVENT_BYTES) {
        g_string_append_c(rh_json_member(line, "events"), '[');
        for (guint i = 0; i < events->len; i++)
            rh_json_append_event(rh_json_next(line), setup->game, setup->rules,
                                 rh_events_get(events, i), RH_ALL_SEEING);
        if (g_string_append_c(line, ']')->len + strlen("}") <= room)
            return;
    }

    g_autoptr(JsonObject) tally = rh_tally_of(setup->game, events);

    rh_json_append_object(rh_json_member(g_string_truncate(line, without), "tally"), tally);
}

char *rh_record_format(const RhChange *change, const RhSetup *setup, gsize room, const int *offset)
{
    GString *line = g_string_append_c(g_string_sized_new(USUAL_RECORD_BYTES), '{');

    rh_json_append_string(rh_json_member(line, "type"), types[change->type].name);
    for (const Key *key = types[change->type].keys; key->name; key++)
        write_key(line, key, change);
    if (offset)
        rh_json_append_int(rh_json_member(line, "offset"), *offset);
    if (change->type == RH_CHANGE_ACTION)
        write_events_or_tally(line, setup, change->events, room);
    return g_string_free(g_string_append_c(line, '}'), FALSE);
}

static gboolean read_word(JsonObject *object, const Key *key, guint *value, GError **error)
{
    const char *word = rh_json_get_text(object, key->name, error);

    if (!word)
        return FALSE;
    for (*value = 0; key->words[*value]; ++*value) {
        if (g_ascii_strcasecmp(key->words[*value], word) == 0)
            return TRUE;
    }

    g_autofree char *known = g_strjoinv(", ", (char **)key->words);

    return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” must be one of: %2$s."), key->name, known);
}

static gboolean read_flag(JsonObject *object, const Key *key, gboolean *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key->name);

    if (!node || !JSON_NODE_HOLDS_VALUE(node) || json_node_get_value_type(node) != G_TYPE_BOOLEAN)
        return rh_fail(error, RH_ERROR_INVALID, _("“%s” must be true or false."), key->name);
    *value = json_node_get_boolean(node);
    return TRUE;
}

static gboolean read_key(JsonObject *object, const Key *key, RhChange *change, GError **error)
{
    void *place = (guint8 *)change + key->offset;
    gint64 number = 0;

    if (key->optional && !json_object_has_member(object, key->name))
        return TRUE;
    switch (key->kind) {
    case KEY_TEXT:
        *(const char **)place = rh_json_get_text(object, key->name, error);
        return *(const char **)place != NULL;
    case KEY_FLAG:
        return read_flag(object, key, place, error);
    case KEY_WORD:
        return read_word(object, key, place, error);
    case KEY_INSTANT:
        return rh_json_get_int(object, key->name, 0, LATEST_MS, place, error);
    case KEY_NUMBER:
        break;
    }
    if (!rh_json_get_int(object, key->name, 0, G_MAXINT, &number, error))
        return FALSE;
    *(guint *)place = (guint)number;
    return TRUE;
}

gboolean rh_record_parse(JsonObject *object, RhChange *change, GError **error)
{
    const char *name = rh_json_get_text(object, "type", error);
    guint type = 0;

    if (!name)
        return FALSE;
    while (type < G_N_ELEMENTS(types) && g_ascii_strcasecmp(types[type].name, name) != 0)
        type++;
    if (type == G_N_ELEMENTS(types))
        return rh_fail(error, RH_ERROR_INVALID, _("There is no record of the type “%s”."), name);

    *change = (RhChange){.type = type};
    for (const Key *key = types[type].keys; key->name; key++) {
        if (!read_key(object, key, change, error))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_record_read_offset(JsonObject *object, int *offset, GError **error)
{
    gint64 number = *offset;

    if (json_object_has_member(object, "offset") &&
        !rh_json_get_int(object, "offset", -GREATEST_OFFSET, GREATEST_OFFSET, &number, error))
        return FALSE;
    *offset = (int)number;
    return TRUE;
}

void rh_record_write_events(JsonObject *object, const RhSetup *setup, GArray *events)
{
    JsonArray *list = json_array_sized_new(events->len);

    for (guint i = 0; i < events->len; i++)
        json_array_add_object_element(
            list,
            rh_event_to_json(setup->game, setup->rules, rh_events_get(events, i), RH_ALL_SEEING));
    json_object_set_array_member(object, "events", list);
}

gboolean rh_record_read_events(JsonObject *object, const RhSetup *setup, GArray *events,
                               GError **error)
{
    JsonArray *list = rh_json_get_array(object, "events", error);
    g_autoptr(RhEvent) event = rh_event_new(setup->game);

    if (!list)
        return FALSE;
    g_array_set_size(events, 0);
    for (guint i = 0; i < json_array_get_length(list); i++) {
        JsonNode *node = json_array_get_element(list, i);

        if (!JSON_NODE_HOLDS_OBJECT(node))
            return rh_fail(error, RH_ERROR_INVALID, _("Event %u must be an object in { }."), i + 1);
        if (!rh_event_from_json(setup->game, setup->rules, json_node_get_object(node), event,
                                error))
            return FALSE;
        g_array_append_vals(events, event, 1);
    }
    return TRUE;
}
