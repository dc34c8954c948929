#include "cli/command.h"
#include "cli/output.h"
#include "cli/protocol.h"
#include "engine/language.h"
#include "log/cursor.h"

static void print_events(RhDocument *document, int viewer, gboolean json)
{
    g_autoptr(JsonArray) events = rh_protocol_events(document, viewer, 0);

    for (guint i = 0; i < json_array_get_length(events); i++) {
        JsonObject *event = json_array_get_object_element(events, i);
        const char *text = json_object_get_string_member(event, "text");
        const char *note = rh_event_log_get_note(rh_document_get_log(document), i);
        RhRemark remark;

        rh_event_log_narrate(rh_document_get_log(document), i, viewer, &remark);

        g_autofree char *line = g_strdup_printf("%*s%s", rh_remark_indent(&remark), "", text);

        if (note)
            json_object_set_string_member(event, "note", note);
        if (json)
            rh_print_json(event);
        else if (note)
            rh_print_line(_("%1$s [Note: %2$s]"), line, note);
        else
            rh_print_line("%s", line);
    }
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *seat = NULL;
    gboolean json = FALSE, reveal = FALSE;
    int viewer = RH_NO_SEAT;
    const GOptionEntry entries[] = {
        RH_FLAG_ENTRY("reveal", &reveal, N_("Tell what was hidden too")),
        RH_ENTRY("seat", &seat, N_("Tell it as this seat saw it, counting from 0"), "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);
    g_autoptr(RhDocument) document = operands ? rh_command_open(operands[0], error) : NULL;

    if (!document || !rh_command_read_viewer(document, reveal, seat, &viewer, error))
        return FALSE;
    print_events(document, viewer, json);
    return rh_command_check_sound(document, operands[0], error);
}

const RhCommand rh_replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = N_("Tell a saved game, one event a line"),
    .run = run,
};
