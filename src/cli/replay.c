#include "cli/command.h"
#include "cli/narrator.h"
#include "cli/output.h"
#include "engine/bidi.h"
#include "engine/language.h"
#include "log/cursor.h"

static void print_json(const RhNarrator *narrator, const RhRules *rules, const char *note)
{
    g_autoptr(JsonObject) event = rh_narrator_to_json(narrator, rules, narrator->viewer);

    if (note)
        json_object_set_string_member(event, "note", note);
    rh_print_json(event);
}

static void print_text(const RhRemark *remark, const char *plain_note)
{
    g_autofree char *sentence = rh_remark_to_sentence(remark);
    g_autofree char *line = g_strdup_printf("%*s%s", rh_remark_indent(remark), "", sentence);
    g_autofree char *note = rh_bidi_isolate(plain_note);

    if (note)
        rh_print_line(_("%1$s [Note: %2$s]"), line, note);
    else
        rh_print_line("%s", line);
}

static void print_events(RhDocument *document, int viewer, gboolean json)
{
    RhEventLog *log = rh_document_get_log(document);
    g_auto(RhNarrator) narrator = rh_narrator_new(log, viewer, 0);

    while (rh_narrator_next(&narrator)) {
        const char *note = rh_event_log_get_note(log, narrator.index);

        if (json)
            print_json(&narrator, rh_document_get_setup(document)->rules, note);
        else
            print_text(&narrator.remark, note);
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
