#include "store/format/reader.h"

#include "engine/json.h"
#include "engine/language.h"
#include "store/format/header.h"
#include "store/format/record.h"
#include "store/format/replay.h"
#include "store/format/tally.h"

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

/* Gives the change its events, and moves the reader's state past them. */
static gboolean follow_events(Reader *reader, JsonObject *object, RhChange *change, GError **error)
{
    const RhGameData *data = reader->reading->data;
    const RhSetup *setup = data->tree.setup;
    const int rules = change->rules ? (int)change->rules : data->rules_version;
    const gboolean tallied =
        !json_object_has_member(object, "events") && json_object_has_member(object, "tally");

    change->events = reader->events;
    if (tallied) {
        JsonObject *tally = rh_json_get_object(object, "tally", error);

        if (!tally || !rh_tally_replay(setup->game, tally, reader->state, change, error))
            return FALSE;
    } else if (!rh_record_read_events(object, setup, change->events, error) ||
               !rh_replay_action(setup->game, rules, reader->state, change, error)) {
        return FALSE;
    }
    reader->reading->report.replayed += tallied || rules == setup->game->rules_version;
    return TRUE;
}

static gboolean read_action(Reader *reader, JsonObject *object, RhChange *change, GError **error)
{
    const RhTree *tree = &reader->reading->data->tree;

    if (!reader->state || reader->state_node != change->parent) {
        g_free(reader->state);
        reader->state = rh_tree_state_after(tree, change->parent);
    }
    reader->state_node = change->node;
    return follow_events(reader, object, change, error) &&
           (tree->events->len + change->events->len <= RH_MAX_EVENTS ||
            rh_fail(error, RH_ERROR_LIMIT, _("The game passes the limit of %d million events."),
                    RH_MAX_MILLIONS_OF_EVENTS));
}

static gboolean read_record(Reader *reader, JsonNode *root, GError **error)
{
    RhReading *reading = reader->reading;
    int offset = reading->offsets.at_start;
    RhChange change;

    if (!JSON_NODE_HOLDS_OBJECT(root))
        return rh_fail(error, RH_ERROR_INVALID, _("A record must be an object in { }."));

    JsonObject *object = json_node_get_object(root);

    if (!rh_record_parse(object, &change, error) ||
        !rh_record_read_offset(object, &offset, error) ||
        !rh_game_data_check(reading->data, &change, error) ||
        (change.type == RH_CHANGE_ACTION && !read_action(reader, object, &change, error)))
        return FALSE;
    if (change.at != 0)
        rh_offsets_note(&reading->offsets, change.at, offset);
    rh_game_data_apply(reading->data, &change);
    return TRUE;
}

static void read_records(const char *text, Lines *lines, RhReading *reading)
{
    g_autoptr(GArray) events = rh_events_new(reading->data->tree.setup->game);
    Reader reader = {.reading = reading, .events = events};

    while (next_line(lines)) {
        g_autoptr(GError) fault = NULL;
        g_autoptr(JsonNode) root =
            rh_json_parse_within(lines->start, lines->length, RH_JSON_MAX_BYTES, &fault);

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
    reading->offsets = rh_offsets_start(reading->data->started);
    read_records(text, &lines, reading);
    reading->report.rules_version = reading->data->rules_version;
    reading->report.actions = reading->data->tree.nodes->len - 1;
    reading->report.events = reading->data->tree.events->len;
    return TRUE;
}
