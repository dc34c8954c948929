#include "progress/entry.h"

#include "engine/json.h"

typedef enum { FIELD_TEXT, FIELD_WORD, FIELD_INT, FIELD_LONG } FieldType;

typedef struct {
    const char *key;
    gsize key_length;
    gsize offset;
    FieldType type;
    gint64 min;
    gint64 max;
    const char *const *words;
} Field;

static const char *const kinds[] = {
    "result", "profile", "adopted", "streak", "level", "review", "studied", "drill", "rescue", NULL,
};
static const char *const endings[] = {"lost", "won", "given-up", NULL};

G_STATIC_ASSERT(G_N_ELEMENTS(kinds) == RH_ENTRY_LATER + 1);

/* The end of the year 9999. */
#define LAST_SECOND G_GINT64_CONSTANT(253402300799)
#define FIELD(key, member, ...)                                                                    \
    {                                                                                              \
        (key), sizeof(key) - 1, offsetof(RhEntry, member), __VA_ARGS__                             \
    }

/* In the order that they are written and compared. A field that is 0 or "" is left out. */
static const Field fields[] = {
    FIELD("at", at, FIELD_LONG, 0, LAST_SECOND * 1000),
    FIELD("type", kind, FIELD_WORD, .words = kinds),
    FIELD("id", id, FIELD_TEXT),
    FIELD("offset", offset, FIELD_INT, -RH_SECONDS_A_DAY, RH_SECONDS_A_DAY),
    FIELD("game", game, FIELD_TEXT),
    FIELD("value", value, FIELD_INT, 0, G_MAXINT),
    FIELD("ending", result.ending, FIELD_WORD, .words = endings),
    FIELD("started", result.started, FIELD_LONG, -LAST_SECOND, LAST_SECOND),
    FIELD("seed", result.seed, FIELD_LONG, 0, RH_MAX_SEED),
    FIELD("options", result.options, FIELD_TEXT),
    FIELD("mode", result.mode, FIELD_TEXT),
    FIELD("round", result.round, FIELD_TEXT),
    FIELD("goal_met", result.goal_met, FIELD_INT, 0, 1),
    FIELD("score", result.score, FIELD_INT, -G_MAXINT, G_MAXINT),
    FIELD("bonus", result.bonus, FIELD_INT, 0, G_MAXINT),
    FIELD("seconds", result.seconds, FIELD_INT, 0, G_MAXINT),
    FIELD("undos", result.undos, FIELD_INT, 0, G_MAXINT),
    FIELD("hints", result.hints, FIELD_INT, 0, G_MAXINT),
    FIELD("counters", result.counters, FIELD_TEXT),
    FIELD("clock_change", clock_change, FIELD_INT, -2 * (gint64)RH_SECONDS_A_DAY,
          2 * (gint64)RH_SECONDS_A_DAY),
    FIELD("keyed", keyed, FIELD_INT, 0, 1),
};

enum { FIELD_COUNT = G_N_ELEMENTS(fields), UNSET = -1, MOST_DIGITS = 18 };

static const char opening[] = "{\"v\":1";

G_STATIC_ASSERT(RH_LEDGER_VERSION == 1);

static const RhEntry blank = {
    .kind = UNSET,
    .id = "",
    .game = "",
    .result = {.options = "", .counters = "", .mode = "", .round = "", .ending = UNSET},
};

static const char *text_of(const RhEntry *entry, const Field *field)
{
    const char *text = G_STRUCT_MEMBER(const char *, entry, field->offset);

    return text ? text : "";
}

static gint64 number_of(const RhEntry *entry, const Field *field)
{
    return field->type == FIELD_LONG ? G_STRUCT_MEMBER(gint64, entry, field->offset)
                                     : G_STRUCT_MEMBER(int, entry, field->offset);
}

RhEntry rh_entry_now(RhEntryKind kind, const char *id, const char *game)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    return (RhEntry){
        .at = g_get_real_time() / 1000,
        .offset = (int)(g_date_time_get_utc_offset(now) / G_TIME_SPAN_SECOND),
        .kind = kind,
        .id = id,
        .game = game,
    };
}

static void write_text(const Field *field, const char *value, GString *text)
{
    g_string_append_printf(text, ",\"%s\":\"", field->key);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\' || g_ascii_iscntrl(*value))
            g_string_append_printf(text, "\\u%04x", (guint)*value);
        else
            g_string_append_c(text, *value);
    }
    g_string_append_c(text, '"');
}

static void write_field(const RhEntry *entry, const Field *field, GString *text)
{
    if (field->type == FIELD_TEXT) {
        if (*text_of(entry, field))
            write_text(field, text_of(entry, field), text);
    } else if (field->type == FIELD_WORD) {
        if (field->words == kinds || entry->kind == RH_ENTRY_RESULT)
            write_text(field, field->words[number_of(entry, field)], text);
    } else if (number_of(entry, field) != 0) {
        g_string_append_printf(text, ",\"%s\":%" G_GINT64_FORMAT, field->key,
                               CLAMP(number_of(entry, field), field->min, field->max));
    }
}

void rh_entry_write(const RhEntry *entry, GString *text)
{
    if (entry->kind == RH_ENTRY_LATER) {
        g_string_append_c(g_string_append(text, entry->id), '\n');
        return;
    }
    g_string_append(text, opening);
    for (gsize i = 0; i < FIELD_COUNT; i++)
        write_field(entry, &fields[i], text);
    g_string_append(text, "}\n");
}

static gboolean set_number(RhEntry *entry, const Field *field, gint64 number)
{
    if (field->type == FIELD_LONG)
        G_STRUCT_MEMBER(gint64, entry, field->offset) = number;
    else
        G_STRUCT_MEMBER(int, entry, field->offset) = (int)number;
    return number >= field->min && number <= field->max;
}

static gboolean set_text(RhEntry *entry, const Field *field, const char *text, gsize length)
{
    if (field->type == FIELD_TEXT) {
        G_STRUCT_MEMBER(const char *, entry, field->offset) = text;
        return TRUE;
    }
    for (int i = 0; field->words[i]; i++) {
        if (g_ascii_strncasecmp(field->words[i], text, length) == 0 && !field->words[i][length]) {
            G_STRUCT_MEMBER(int, entry, field->offset) = i;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean holds_text(const Field *field)
{
    return field->type == FIELD_TEXT || field->type == FIELD_WORD;
}

/* These two return the end of the value, or NULL. */
static char *scan_number(char *at, RhEntry *entry, const Field *field)
{
    const gboolean negative = *at == '-';
    const char *first = at + negative;
    gint64 number = 0;

    for (at += negative; *at >= '0' && *at <= '9' && at - first < MOST_DIGITS; at++)
        number = number * 10 + (*at - '0');
    return at > first && *first != '0' && set_number(entry, field, negative ? -number : number)
               ? at
               : NULL;
}

static char *scan_text(char *at, RhEntry *entry, const Field *field)
{
    if (*at != '"')
        return NULL;

    const char *first = ++at;

    while ((guchar)(*at - ' ') <= '~' - ' ' && *at != '"' && *at != '\\')
        at++;
    return *at == '"' && set_text(entry, field, first, (gsize)(at - first)) ? at + 1 : NULL;
}

/* Reads a line that is exactly as rh_entry_write() makes it, many times faster than json-glib can.
 * Any other is left as it was. */
static gboolean read_plain(char *line, gsize length, RhEntry *entry)
{
    const char *end = line + length;
    char *quotes[FIELD_COUNT];
    gsize quote_count = 0;

    if (length < sizeof opening || memcmp(line, opening, sizeof opening - 1) != 0)
        return FALSE;

    char *at = line + sizeof opening - 1;

    for (const Field *field = fields; field < fields + FIELD_COUNT && *at == ','; field++) {
        const gsize size = field->key_length;

        if ((gsize)(end - at) < size + 4 || at[2] != field->key[0] || at[size + 2] != '"' ||
            at[1] != '"' || at[size + 3] != ':' || memcmp(at + 2, field->key, size) != 0)
            continue;
        at = (holds_text(field) ? scan_text : scan_number)(at + size + 4, entry, field);
        if (!at)
            return FALSE;
        if (holds_text(field))
            quotes[quote_count++] = at - 1;
    }
    if (*at != '}' || at + 1 != end)
        return FALSE;
    while (quote_count > 0)
        *quotes[--quote_count] = '\0';
    return TRUE;
}

static gboolean read_member(JsonNode *node, RhEntry *entry, const Field *field, GPtrArray *owned)
{
    char *text = holds_text(field) ? g_strdup(rh_json_node_to_text(node)) : NULL;
    gint64 number = 0;

    if (!text)
        return !holds_text(field) && rh_json_node_to_int(node, field->min, field->max, &number) &&
               set_number(entry, field, number);
    g_ptr_array_add(owned, text);
    return set_text(entry, field, text, strlen(text));
}

static gboolean read_json(const char *line, gsize length, RhEntry *entry, GPtrArray *owned)
{
    g_autoptr(JsonNode) root = rh_json_parse(line, (gssize)length, NULL);
    JsonObject *object = root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    gint64 version = 0;

    *entry = blank;
    if (!object || !rh_json_get_int(object, "v", 1, G_MAXINT, &version, NULL))
        return FALSE;
    if (version > RH_LEDGER_VERSION) {
        entry->kind = RH_ENTRY_LATER;
        entry->id = line;
        return TRUE;
    }
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        JsonNode *node = json_object_get_member(object, field->key);

        if (node && !read_member(node, entry, field, owned))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_entry_read(char *line, gsize length, RhEntry *entry, GPtrArray *owned)
{
    *entry = blank;
    if (!read_plain(line, length, entry) && !read_json(line, length, entry, owned))
        return FALSE;
    if (entry->kind == RH_ENTRY_RESULT)
        return *entry->id && *entry->game && entry->result.ending != UNSET;
    entry->result.ending = RH_ENDING_LOST;
    return entry->kind != UNSET;
}

void rh_entry_keep_strings(RhEntry *entry,
                           const char *(*keep)(const char *text, gboolean common, gpointer data),
                           gpointer data)
{
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        if (field->type != FIELD_TEXT)
            continue;

        const char **text = G_STRUCT_MEMBER_P(entry, field->offset);

        *text = **text ? keep(*text, text != &entry->id, data) : "";
    }
}

int rh_entry_compare(const RhEntry *a, const RhEntry *b)
{
    if (a->at != b->at)
        return a->at < b->at ? -1 : 1;
    for (const Field *field = fields; a != b && field < fields + FIELD_COUNT; field++) {
        const int order = field->type == FIELD_TEXT
                              ? strcmp(text_of(a, field), text_of(b, field))
                              : (number_of(a, field) > number_of(b, field)) -
                                    (number_of(a, field) < number_of(b, field));

        if (order != 0)
            return order;
    }
    return 0;
}
