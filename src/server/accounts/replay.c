#include "server/accounts/replay.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "log/keeper.h"
#include "progress/counting.h"
#include "store/game-file.h"

/* Reads the line at `*at`, and moves past it. `object` is NULL for a blank one. */
static gboolean read_line(const char **at, JsonObject **object, GError **error)
{
    const char *line = *at;
    const gsize length = strcspn(line, "\n");

    *at += length + (line[length] != '\0');
    if (strspn(line, " \t\r") >= length)
        return TRUE;

    g_autoptr(JsonNode) root = rh_json_parse_within(line, (gssize)length, RH_JSON_MAX_BYTES, error);

    if (!root)
        return FALSE;
    if (!JSON_NODE_HOLDS_OBJECT(root))
        return rh_fail(error, RH_ERROR_INVALID, _("A record must be an object in { }."));
    *object = json_node_dup_object(root);
    return TRUE;
}

static JsonObject *read_header(const char **at, GError **error)
{
    JsonObject *header = NULL;

    if (read_line(at, &header, error) && !header)
        rh_fail(error, RH_ERROR_INVALID, _("This is not the start of a Roundhouse game."));
    return header;
}

static JsonObject *seat_in(JsonObject *header, guint seat)
{
    JsonArray *seats = rh_json_get_array(header, "seats", NULL);
    JsonNode *node =
        seats && seat < json_array_get_length(seats) ? json_array_get_element(seats, seat) : NULL;

    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static gboolean check_content(JsonObject *header, GError **error)
{
    const char *id = rh_json_get_text(header, "game", error);
    const RhGame *game = id ? rh_games_find(id, error) : NULL;
    JsonObject *given = game ? rh_json_get_object(header, "options", error) : NULL;

    if (!given)
        return FALSE;

    RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) usual = rh_options_read_json(&options, given, error)
                                   ? rh_setup_new(game, 0, &options, NULL, error)
                                   : NULL;
    JsonNode *content = json_object_get_member(header, "content");

    if (!usual)
        return FALSE;

    g_autofree char *wanted = rh_json_to_string(usual->content);
    g_autofree char *found = content ? rh_json_to_string(content) : NULL;

    return g_strcmp0(wanted, found) == 0 ||
           rh_fail(error, RH_ERROR_INVALID,
                   _("The game has a catalogue, deal or level of its own."));
}

static gboolean is_private(JsonObject *record)
{
    const char *type = rh_json_get_text(record, "type", NULL);
    g_autofree char *word = g_ascii_strdown(type ? type : "", -1);

    return g_strv_contains((const char *const[]){"note", "title", "star", "variation", NULL}, word);
}

static gboolean copy_records(const char *at, GString *log, GError **error)
{
    while (*at) {
        const char *line = at;
        g_autoptr(JsonObject) record = NULL;

        if (!read_line(&at, &record, error))
            return FALSE;
        if (record && json_object_has_member(record, "tally"))
            return rh_fail(error, RH_ERROR_LIMIT, _("An action has too many events to replay."));
        if (record && !is_private(record))
            g_string_append_len(log, line, at - line);
    }
    return TRUE;
}

GString *rh_replay_publish(const GString *log, GError **error)
{
    if (log->len > RH_MAX_REPLAY_MIB << 20) {
        rh_fail(error, RH_ERROR_LIMIT, _("The file is larger than the limit of %u MiB."),
                RH_MAX_REPLAY_MIB);
        return NULL;
    }

    const char *at = log->str;
    g_autoptr(JsonObject) header = read_header(&at, error);

    if (!header || !check_content(header, error))
        return NULL;
    json_object_set_null_member(header, "profile");
    for (guint seat = 0; seat_in(header, seat); seat++)
        json_object_remove_member(seat_in(header, seat), "name");

    g_autofree char *first = rh_json_object_to_string(header);
    g_autoptr(GString) published = g_string_append_c(g_string_new(first), '\n');

    return copy_records(at, published, error) ? g_steal_pointer(&published) : NULL;
}

static gboolean count(RhDocument *document, int seat, GString *line, GError **error)
{
    const RhFileReport *report = rh_game_file_get_report(rh_game_file_of(document));

    if (report->damage)
        return rh_fail(error, RH_ERROR_INVALID, "%s", report->damage);
    if (report->replayed != report->actions ||
        report->rules_version != rh_document_get_game(document)->rules_version)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The game was played by another version of the rules."));
    if (seat != RH_NO_SEAT && seat != rh_player_seat(document))
        return rh_fail(error, RH_ERROR_INVALID, _("This is not the log of seat %d."), seat);
    return rh_count_game(document, line) ||
           rh_fail(error, RH_ERROR_INVALID, _("The game has not been played to an ending."));
}

static RhAid find_aid(RhDocument *document, gint64 ended_at)
{
    const RhGameData *data = rh_document_get_data(document);
    const int seat = rh_player_seat(document);
    RhAid aid = {0};

    for (guint i = 0; i < data->stops->len; i++) {
        const RhGameEnd *stop = &g_array_index(data->stops, RhStop, i).end;

        aid.saw_all |= stop->given_up && stop->at <= ended_at;
    }
    for (guint id = 1; id < data->tree.nodes->len; id++) {
        const RhPlayedAction *played = &rh_tree_node(&data->tree, id)->played;

        aid.bot_actions += played->seat == seat && played->chooser == RH_CHOOSER_BOT &&
                           played->variation == RH_MAIN_LINE;
    }
    return aid;
}

RhLedger *rh_replay_count(const GString *log, int seat, RhAid *aid, GError **error)
{
    g_autoptr(GString) bounded = rh_replay_publish(log, error);
    g_autoptr(RhDocument) document =
        bounded ? rh_store_open_text(bounded, rh_games(), error) : NULL;
    g_autoptr(GString) line = g_string_new(NULL);

    if (!document || !count(document, seat, line, error))
        return NULL;

    g_autoptr(RhLedger) ledger = rh_ledger_parse(g_steal_pointer(&line));

    if (ledger->entries->len != 1) {
        rh_fail(error, RH_ERROR_INVALID, _("The game’s dates are out of range."));
        return NULL;
    }
    if (aid)
        *aid = find_aid(document, rh_ledger_entry(ledger, 0)->at);
    return g_steal_pointer(&ledger);
}
