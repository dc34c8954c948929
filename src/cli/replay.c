#include "cli/command.h"
#include "cli/output.h"

#include <glib/gi18n.h>

static void print_events(RhDocument *document, int viewer, gboolean json)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhAudience *audience = rh_document_get_audience(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) state = rh_setup_blank(setup);

    for (guint i = 0; i < rh_event_log_get_length(log); i++) {
        const RhEvent *event = rh_event_log_get_event(log, i);
        g_autoptr(JsonObject) told = rh_json_from_event(setup, state, event, viewer, audience);

        if (json)
            rh_print_json(told);
        else
            rh_print_line("%s", json_object_get_string_member(told, "text"));
        setup->game->fold(state, event);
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
