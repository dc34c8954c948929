#include "engine/event.h"

#include "engine/game-table.h"
#include "engine/json-text.h"
#include "engine/language.h"

static const guint8 *bytes_of(const RhEvent *event)
{
    return (const guint8 *)event;
}

static const RhField *fields_of(const RhGame *game, const RhEvent *event)
{
    static const RhField none[] = {{0}};
    const RhField *fields = rh_event_type(game, event)->fields;

    return fields ? fields : none;
}

static guint value_count(const RhField *field, const RhEvent *event)
{
    return field->kind == RH_FIELD_LIST ? bytes_of(event)[field->count_offset] : 1;
}

static gsize bytes_in_use(const RhField *field, const RhEvent *event)
{
    if (field->kind == RH_FIELD_RNG)
        return sizeof(RhRng);
    return field->value_size * value_count(field, event);
}

static int get_value(const RhField *field, const RhEvent *event, guint index)
{
    const void *place = bytes_of(event) + field->offset + index * field->value_size;

    if (field->value_size == sizeof(gint8))
        return *(const gint8 *)place;
    if (field->value_size == sizeof(gint16))
        return *(const gint16 *)place;
    return *(const gint32 *)place;
}

static void set_value(const RhField *field, RhEvent *event, guint index, int value)
{
    void *place = (guint8 *)event + field->offset + index * field->value_size;

    if (field->value_size == sizeof(gint8))
        *(gint8 *)place = (gint8)value;
    else if (field->value_size == sizeof(gint16))
        *(gint16 *)place = (gint16)value;
    else
        *(gint32 *)place = value;
}

GArray *rh_events_new(const RhGame *game)
{
    return g_array_new(FALSE, TRUE, (guint)game->event_size);
}

RhEvent *rh_event_new(const RhGame *game)
{
    return g_malloc0(game->event_size);
}

const RhEventType *rh_event_type(const RhGame *game, const RhEvent *event)
{
    return &game->event_types[bytes_of(event)[0]];
}

gboolean rh_event_equal(const RhGame *game, const RhEvent *a, const RhEvent *b)
{
    if (rh_event_type(game, a) != rh_event_type(game, b))
        return FALSE;
    for (const RhField *field = fields_of(game, a); field->key; field++) {
        const gsize size = bytes_in_use(field, a);

        if (size != bytes_in_use(field, b) ||
            memcmp(bytes_of(a) + field->offset, bytes_of(b) + field->offset, size) != 0)
            return FALSE;
    }
    return TRUE;
}

static void hide_field(const RhField *field, RhEvent *event)
{
    if (field->kind == RH_FIELD_VALUE) {
        set_value(field, event, 0, RH_UNKNOWN);
        return;
    }
    memset((guint8 *)event + field->offset, 0, bytes_in_use(field, event));
    if (field->kind == RH_FIELD_LIST)
        ((guint8 *)event)[field->count_offset] = 0;
}

void rh_event_redact(const RhGame *game, const RhState *before, const RhEvent *event, int viewer,
                     RhEvent *seen)
{
    memcpy(seen, event, game->event_size);
    if (viewer == RH_ALL_SEEING)
        return;
    for (const RhField *field = fields_of(game, event); field->key; field++) {
        if (field->secret)
            hide_field(field, seen);
    }
    if (game->redact)
        game->redact(before, viewer, seen);
}

static gboolean is_written(const RhField *field, int viewer)
{
    return !field->secret || viewer == RH_ALL_SEEING;
}

static JsonNode *value_to_json(const RhField *field, const RhRules *rules, int value)
{
    if (!field->words)
        return json_node_init_int(json_node_alloc(), value);
    if (value < 0)
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(GString) word = g_string_new(NULL);

    field->words->format(rules, value, word);
    return json_node_init_string(json_node_alloc(), word->str);
}

static JsonNode *field_to_json(const RhField *field, const RhRules *rules, const RhEvent *event)
{
    if (field->kind == RH_FIELD_VALUE)
        return value_to_json(field, rules, get_value(field, event, 0));
    if (field->kind == RH_FIELD_FLAG)
        return json_node_init_boolean(json_node_alloc(), get_value(field, event, 0) != 0);
    if (field->kind == RH_FIELD_RNG) {
        g_autofree char *hex = rh_rng_format((const void *)(bytes_of(event) + field->offset));

        return json_node_init_string(json_node_alloc(), hex);
    }

    g_autoptr(JsonArray) list = json_array_new();

    for (guint i = 0; i < value_count(field, event); i++)
        json_array_add_element(list, value_to_json(field, rules, get_value(field, event, i)));
    return json_node_init_array(json_node_alloc(), list);
}

JsonObject *rh_event_to_json(const RhGame *game, const RhRules *rules, const RhEvent *event,
                             int viewer)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "type", rh_event_type(game, event)->name);
    for (const RhField *field = fields_of(game, event); field->key; field++) {
        if (is_written(field, viewer))
            json_object_set_member(object, field->key, field_to_json(field, rules, event));
    }
    return object;
}

static void append_value(GString *line, const RhField *field, const RhRules *rules, int value)
{
    if (!field->words) {
        rh_json_append_int(line, value);
    } else if (value < 0) {
        g_string_append(line, "null");
    } else {
        g_autoptr(GString) word = g_string_new(NULL);

        field->words->format(rules, value, word);
        rh_json_append_string(line, word->str);
    }
}

static void append_field(GString *line, const RhField *field, const RhRules *rules,
                         const RhEvent *event)
{
    if (field->kind == RH_FIELD_VALUE) {
        append_value(line, field, rules, get_value(field, event, 0));
    } else if (field->kind == RH_FIELD_FLAG) {
        rh_json_append_flag(line, get_value(field, event, 0) != 0);
    } else if (field->kind == RH_FIELD_RNG) {
        g_autofree char *hex = rh_rng_format((const void *)(bytes_of(event) + field->offset));

        rh_json_append_string(line, hex);
    } else {
        g_string_append_c(line, '[');
        for (guint i = 0; i < value_count(field, event); i++)
            append_value(rh_json_next(line), field, rules, get_value(field, event, i));
        g_string_append_c(line, ']');
    }
}

void rh_json_append_event(GString *line, const RhGame *game, const RhRules *rules,
                          const RhEvent *event, int viewer)
{
    rh_json_append_string(g_string_append(line, "{\"type\":"), rh_event_type(game, event)->name);
    for (const RhField *field = fields_of(game, event); field->key; field++) {
        if (is_written(field, viewer))
            append_field(rh_json_member(line, field->key), field, rules, event);
    }
    g_string_append_c(line, '}');
}

static gboolean read_value(const RhField *field, const RhRules *rules, JsonNode *node,
                           RhEvent *event, guint index)
{
    const gint64 max = (G_GINT64_CONSTANT(1) << (8 * field->value_size - 1)) - 1;
    int value = RH_UNKNOWN;

    if (!field->words) {
        gint64 number = 0;

        if (!rh_json_node_to_int(node, -max - 1, max, &number))
            return FALSE;
        value = (int)number;
    } else if (!JSON_NODE_HOLDS_NULL(node)) {
        const char *text = rh_json_node_to_text(node);
        g_autofree char *word = text ? g_ascii_strdown(text, -1) : NULL;

        if (!word || !field->words->parse(rules, word, &value))
            return FALSE;
    }
    set_value(field, event, index, value);
    return TRUE;
}

static gboolean read_list(const RhField *field, const RhRules *rules, JsonNode *node,
                          RhEvent *event)
{
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return FALSE;

    JsonArray *list = json_node_get_array(node);
    const guint count = json_array_get_length(list);

    if (count > MIN(field->capacity, G_MAXUINT8))
        return FALSE;
    ((guint8 *)event)[field->count_offset] = (guint8)count;
    for (guint i = 0; i < count; i++) {
        if (!read_value(field, rules, json_array_get_element(list, i), event, i))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_field(const RhField *field, const RhRules *rules, JsonNode *node,
                           RhEvent *event)
{
    if (field->kind == RH_FIELD_VALUE)
        return read_value(field, rules, node, event, 0);
    if (field->kind == RH_FIELD_LIST)
        return read_list(field, rules, node, event);
    if (field->kind == RH_FIELD_FLAG) {
        if (!JSON_NODE_HOLDS_VALUE(node) || json_node_get_value_type(node) != G_TYPE_BOOLEAN)
            return FALSE;
        set_value(field, event, 0, json_node_get_boolean(node));
        return TRUE;
    }

    RhRng *rng = (void *)((guint8 *)event + field->offset);
    const char *hex = rh_json_node_to_text(node);

    return hex && rh_rng_parse(hex, rng);
}

static gboolean read_event(const RhGame *game, const RhRules *rules, JsonObject *object,
                           gboolean whole, RhEvent *event, GError **error)
{
    const char *name = rh_json_get_text(object, "type", error);
    guint type = 0;

    if (!name)
        return FALSE;
    while (type < game->event_type_count &&
           g_ascii_strcasecmp(game->event_types[type].name, name) != 0)
        type++;
    if (type == game->event_type_count)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no event of the type “%s”."), name);

    memset(event, 0, game->event_size);
    *(guint8 *)event = (guint8)type;
    for (const RhField *field = fields_of(game, event); field->key; field++) {
        JsonNode *node = json_object_get_member(object, field->key);

        if (field->secret && !whole) {
            hide_field(field, event);
            continue;
        }
        if (!node)
            return rh_fail(error, RH_ERROR_INVALID, _("The “%1$s” event lacks “%2$s”."), name,
                           field->key);
        if (!read_field(field, rules, node, event))
            return rh_fail(error, RH_ERROR_INVALID,
                           _("The “%1$s” event has a wrong value for “%2$s”."), name, field->key);
    }
    return TRUE;
}

gboolean rh_event_from_json(const RhGame *game, const RhRules *rules, JsonObject *object,
                            RhEvent *event, GError **error)
{
    return read_event(game, rules, object, TRUE, event, error);
}

gboolean rh_event_seen_from_json(const RhGame *game, const RhRules *rules, JsonObject *object,
                                 RhEvent *event, GError **error)
{
    return read_event(game, rules, object, FALSE, event, error);
}
