#include "cli/protocol.h"

#include "cli/narrator.h"
#include "cli/output.h"
#include "engine/json.h"
#include "engine/language.h"

enum { MAX_LINE_BYTES = 4096 };

GStrv rh_protocol_legal(RhClient *client)
{
    const RhGame *game = rh_client_get_setup(client)->game;
    const RhState *view = rh_client_get_view(client);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_auto(RhActions) legal = {0};

    if (rh_client_get_status(client)->may_act)
        game->legal(view, &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *text = rh_game_format_action(game, view, &legal.items[i]);

        g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

/* Event by event, since a whole game's as JSON objects would take twenty times the room. */
static void add_events(GString *line, RhClient *client, guint from)
{
    g_auto(RhNarrator) narrator = rh_narrator_new(rh_client_get_log(client), RH_ALL_SEEING, from);

    while (rh_narrator_next(&narrator)) {
        g_autoptr(JsonObject) event = rh_narrator_to_json(
            &narrator, rh_client_get_setup(client)->rules, rh_client_get_seat(client));
        g_autofree char *text = rh_json_object_to_rounded_string(event);

        g_string_append_printf(line, "%s%s", narrator.index > from ? "," : "", text);
    }
}

static JsonObject *describe_turn(RhClient *client)
{
    const RhGameStatus *status = rh_client_get_status(client);
    RhOutcome outcome = status->outcome;
    JsonObject *turn = json_object_new();
    g_auto(GStrv) legal = rh_protocol_legal(client);

    outcome.over = status->finished;
    if (outcome.over)
        json_object_set_null_member(turn, "seat");
    else
        json_object_set_int_member(turn, "seat", status->to_act);
    json_object_set_array_member(turn, "legal", rh_json_from_strv(legal));
    rh_json_set_outcome(turn, &outcome);
    return turn;
}

char *rh_protocol_line(RhClient *client, guint from)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find(RH_JSON_LANGUAGE));
    g_autoptr(JsonObject) turn = describe_turn(client);
    g_autoptr(JsonObject) view =
        rh_client_get_setup(client)->game->view_to_json(rh_client_get_view(client));
    g_autofree char *turn_text = rh_json_object_to_rounded_string(turn);
    g_autofree char *view_text = rh_json_object_to_rounded_string(view);
    GString *line = g_string_new_len(turn_text, (gssize)(strlen(turn_text) - strlen("}")));

    g_string_append(line, ",\"events\":[");
    add_events(line, client, from);
    g_string_append_printf(line, "],\"view\":%s}", view_text);
    return g_string_free(line, FALSE);
}

gboolean rh_protocol_add_byte(GString *line, char byte)
{
    if (byte != '\n' && line->len <= MAX_LINE_BYTES)
        g_string_append_c(line, byte);
    return byte == '\n';
}

char *rh_protocol_tidy(const GString *raw, RhRefusal *why)
{
    if (raw->len > MAX_LINE_BYTES) {
        rh_refusal_set(why, "LINE_TOO_LONG", _("The line is longer than the limit of %d bytes."),
                       MAX_LINE_BYTES);
        return NULL;
    }
    if (!g_utf8_validate_len(raw->str, raw->len, NULL)) {
        rh_refusal_set(why, RH_REFUSAL_UNKNOWN_ACTION, _("The line is not UTF-8 text."));
        return NULL;
    }

    g_auto(GStrv) words = rh_text_words(raw->str);

    return g_strjoinv(" ", words);
}

const char *rh_protocol_spell_out(const RhGame *game, const char *line)
{
    for (const RhShortCommand *each = game->terminal->short_commands; line && each && each->word;
         each++) {
        if (g_str_equal(line, each->word))
            return each->command;
    }
    return line;
}
