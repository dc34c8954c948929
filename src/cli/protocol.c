#include "cli/protocol.h"

#include "cli/output.h"
#include "cli/program.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"

#include <locale.h>

GStrv rh_protocol_legal(RhDocument *document)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_auto(RhActions) legal = {0};

    if (!rh_head_is_finished(rh_document_head(document)))
        rh_document_get_game(document)->legal(rh_head_get_state(rh_document_head(document)),
                                              &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *text =
            rh_game_format_action(rh_document_get_game(document),
                                  rh_head_get_state(rh_document_head(document)), &legal.items[i]);

        g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

static JsonObject *event_to_json(const RhSetup *setup, const RhState *before, const RhEvent *event,
                                 int viewer, const RhAudience *audience)
{
    g_autoptr(RhEvent) seen = rh_event_new(setup->game);
    RhRemark remark;

    rh_event_redact(setup->game, before, event, viewer, seen);
    rh_game_narrate(setup->game, before, event, viewer, audience, &remark);

    JsonObject *object = rh_event_to_json(setup->game, setup->rules, seen, viewer);
    g_autofree char *sentence = rh_remark_to_sentence(&remark);

    json_object_set_string_member(object, "text", sentence);
    return object;
}

JsonArray *rh_protocol_events(RhDocument *document, int viewer, guint from)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhAudience *audience = rh_document_get_audience(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) state = rh_event_log_state_at(log, from);
    JsonArray *events = json_array_new();

    for (guint i = from; i < rh_event_log_get_length(log); i++) {
        const RhEvent *event = rh_event_log_get_event(log, i);
        JsonObject *object = event_to_json(setup, state, event, viewer, audience);

        json_array_add_object_element(events, object);
        setup->game->fold(state, event);
    }
    return events;
}

static char *format_line(RhDocument *document, int viewer, guint from)
{
    RhOutcome outcome = rh_head_get_outcome(rh_document_head(document));
    g_autoptr(RhState) view = rh_game_view(rh_document_get_game(document),
                                           rh_head_get_state(rh_document_head(document)), viewer);
    g_autoptr(JsonObject) line = json_object_new();
    g_auto(GStrv) legal = rh_protocol_legal(document);

    outcome.over = rh_head_is_finished(rh_document_head(document));
    if (outcome.over)
        json_object_set_null_member(line, "seat");
    else
        json_object_set_int_member(line, "seat", rh_head_to_act(rh_document_head(document)));
    json_object_set_array_member(line, "legal", rh_json_from_strv(legal));
    rh_json_set_outcome(line, &outcome);
    json_object_set_array_member(line, "events", rh_protocol_events(document, viewer, from));
    json_object_set_object_member(line, "view", rh_document_get_game(document)->view_to_json(view));
    return rh_json_to_line(line);
}

char *rh_protocol_line(RhDocument *document, int viewer, guint from)
{
    locale_t neutral = newlocale(LC_ALL_MASK, "C", NULL);
    locale_t own = uselocale(neutral);
    char *line = format_line(document, viewer, from);

    uselocale(own);
    freelocale(neutral);
    return line;
}

char *rh_protocol_tidy(const GString *raw, RhRefusal *why)
{
    if (raw->len > RH_MAX_LINE_BYTES) {
        rh_refusal_set(why, "LINE_TOO_LONG", _("The line is longer than the limit of %d bytes."),
                       RH_MAX_LINE_BYTES);
        return NULL;
    }
    if (!g_utf8_validate_len(raw->str, raw->len, NULL)) {
        rh_refusal_set(why, RH_REFUSAL_UNKNOWN_ACTION, _("The line is not UTF-8 text."));
        return NULL;
    }

    g_auto(GStrv) words = rh_text_words(raw->str);

    return g_strjoinv(" ", words);
}
