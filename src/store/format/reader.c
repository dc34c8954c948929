#include "store/format/reader.h"

#include "engine/json.h"
#include "engine/language.h"
#include "store/format/header.h"
#include "store/format/record.h"
#include "store/format/replay.h"

/* A fault may quote the file, which can say anything at any length. */
enum { MAX_FAULT_LENGTH = 500 };

typedef struct {
    const char *rest;
    const char *end;
    guint number;
    const char *start; /* the line at hand, without its line end */
    gsize length;
    gboolean ended; /* by a line feed */
} Lines;

typedef struct {
    RhReading *reading;
    GArray *events;
    RhState *state; /* after the action last read, which the next one usually follows */
    guint state_node;
} Reader;

/* Moves to the next line that is not blank. */
static gboolean next_line(Lines *lines)
{
    const char *at = lines->rest;

    lines->start = at;
    lines->number++;
    for (; at < lines->end && g_ascii_isspace(*at); at++) {
        if (*at == '\n') {
            lines->number++;
            lines->start = at + 1;
        }
    }
    if (at == lines->end)
        return FALSE;

    const char *feed = memchr(at, '\n', (gsize)(lines->end - at));
    const char *stop = feed ? feed : lines->end;

    lines->ended = feed != NULL;
    lines->rest = feed ? feed + 1 : lines->end;
    while (stop[-1] == '\r')
        stop--;
    lines->length = (gsize)(stop - lines->start);
    return TRUE;
}

static char *describe_fault(const Lines *lines, const GError *fault)
{
    char cause[MAX_FAULT_LENGTH];

    RH_FORMAT(cause, "%s", fault->message);
    for (char *at = cause; *at; at++) {
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    }
    return g_strdup_printf(_("Line %1$u: %2$s"), lines->number, cause);
}

static gboolean read_action(Reader *reader, JsonObject *object, RhChange *record, GError **error)
{
    const RhGameData *data = reader->reading->data;
    const RhSetup *setup = data->tree.setup;
    const int rules = record->rules ? (int)record->rules : data->rules_version;

    if (!reader->state || reader->state_node != record->parent) {
        g_free(reader->state);
        reader->state = rh_tree_state_after(&data->tree, record->parent);
    }
    reader->state_node = record->node;
    record->events = reader->events;
    if (!rh_record_read_events(object, setup, record->events, error) ||
        !rh_replay_action(setup->game, rules, reader->state, record, error))
        return FALSE;
    reader->reading->report.replayed += rules == setup->game->rules_version;
    return TRUE;
}

static gboolean read_record(Reader *reader, JsonNode *root, GError **error)
{
    RhGameData *data = reader->reading->data;
    RhChange record;

    if (!JSON_NODE_HOLDS_OBJECT(root))
        return rh_fail(error, RH_ERROR_INVALID, _("A record must be an object in { }."));

    JsonObject *object = json_node_get_object(root);

    if (!rh_record_parse(object, &record, error) || !rh_game_data_check(data, &record, error) ||
        (record.type == RH_CHANGE_ACTION && !read_action(reader, object, &record, error)))
        return FALSE;
    rh_game_data_apply(data, &record);
    return TRUE;
}

static void read_records(const char *text, Lines *lines, RhReading *reading)
{
    g_autoptr(GArray) events = rh_events_new(reading->data->tree.setup->game);
    Reader reader = {.reading = reading, .events = events};

    while (next_line(lines)) {
        g_autoptr(GError) fault = NULL;
        g_autoptr(JsonNode) root = rh_json_parse(lines->start, (gssize)lines->length, &fault);

        if (root && read_record(&reader, root, &fault))
            continue;
        reading->sound_length = (gsize)(lines->start - text);
        if (!root && !lines->ended && fault->code != RH_ERROR_LIMIT) {
            reading->report.torn_line = lines->number;
        } else {
            reading->report.damaged_line = lines->number;
            reading->report.damage = describe_fault(lines, fault);
        }
        break;
    }
    g_free(reader.state);
}

gboolean rh_reader_read(const char *text, gsize length, const RhGame *const *games,
                        RhReading *reading, GError **error)
{
    const gboolean marked = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0;
    Lines lines = {.rest = text + (marked ? 3 : 0), .end = text + length};
    g_autoptr(GError) fault = NULL;

    if (!next_line(&lines))
        return rh_fail(error, RH_ERROR_INVALID, _("The file is empty."));
    *reading = (RhReading){
        .header_start = (gsize)(lines.start - text),
        .header_length = lines.length,
        .sound_length = length,
    };
    reading->data = rh_header_parse(lines.start, lines.length, games, &reading->id, &fault);
    if (!reading->data) {
        g_autofree char *message = describe_fault(&lines, fault);

        /* A wrong option is wrong usage on the command line, but bad input in a file. */
        return rh_fail(error, fault->code == RH_ERROR_USAGE ? RH_ERROR_INVALID : fault->code, "%s",
                       fault->code == RH_ERROR_NEWER ? fault->message : message);
    }
    read_records(text, &lines, reading);
    reading->report.rules_version = reading->data->rules_version;
    reading->report.actions = reading->data->tree.nodes->len - 1;
    reading->report.events = reading->data->tree.events->len;
    return TRUE;
}
