#include "export/transcript.h"

#include "engine/bidi.h"
#include "export/plain-text.h"

static void add_line(RhWriter *text, const char *margin, const char *line)
{
    g_autofree char *plain = rh_plain_line(line);

    rh_writer_add(text, margin);
    rh_writer_add(text, plain);
    rh_writer_add(text, "\n");
}

static void add_users_line(RhWriter *text, const char *margin, const char *line)
{
    g_autofree char *isolated = rh_bidi_isolate(line);

    add_line(text, margin, isolated);
}

static void add_note(RhWriter *text, const char *note)
{
    g_auto(GStrv) lines = g_strsplit(note, "\n", -1);

    for (char **line = lines; *line; line++)
        add_users_line(text, "       > ", *line);
}

static void add_board(RhWriter *text, const RhExportSource *source, const RhState *state)
{
    g_autoptr(RhState) view = rh_game_view(source->game, state, source->request.viewer);
    g_autoptr(GString) board = g_string_new(NULL);

    source->game->terminal->describe(view, &source->audience, board);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(board->str), "\n", -1);

    for (char **line = lines; *line; line++)
        add_line(text, "", *line);
}

gboolean rh_write_transcript(const RhExportSource *source, RhWriter *text)
{
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    RhTelling telling;
    char heading[sizeof telling.heading] = "";

    add_users_line(text, "", source->title);
    add_line(text, "", source->subtitle);
    for (guint i = 0; i < source->line->events->len; i++) {
        rh_export_source_tell(source, state, rh_events_get(source->line->events, i), &telling);

        g_autofree char *number =
            g_strdup_printf("%5u  %*s", i + 1, rh_remark_indent(&telling.remark), "");
        g_autofree char *sentence = rh_remark_to_sentence(&telling.remark);

        if (telling.heading[0] && !g_str_equal(telling.heading, heading)) {
            RH_FORMAT(heading, "%s", telling.heading);
            add_line(text, "\n", heading);
        } else if (i == 0) {
            rh_writer_add(text, "\n");
        }
        add_line(text, number, sentence);
        if (rh_export_source_note(source, i))
            add_note(text, rh_export_source_note(source, i));
    }
    rh_writer_add(text, "\n");
    add_board(text, source, state);
    add_line(text, "\n", source->result);
    return TRUE;
}
