#include "engine/language.h"
#include "export/plain-text.h"
#include "export/story.h"

static void add_line(GString *text, const char *margin, const char *line)
{
    g_autofree char *plain = rh_plain_line(line);

    g_string_append_printf(text, "%s%s\n", margin, plain);
}

static void add_note(GString *text, const char *note)
{
    g_auto(GStrv) lines = g_strsplit(note, "\n", -1);

    for (char **line = lines; *line; line++)
        add_line(text, "       > ", *line);
}

static void add_board(GString *text, const RhStory *story, const RhState *state)
{
    g_autoptr(RhState) view = rh_game_view(story->game, state, story->request.viewer);
    g_autoptr(GString) board = g_string_new(NULL);

    story->game->terminal->describe(view, &story->audience, board);

    g_auto(GStrv) lines = g_strsplit(g_strchomp(board->str), "\n", -1);

    for (char **line = lines; *line; line++)
        add_line(text, "", *line);
}

GBytes *rh_story_to_text(const RhStory *story)
{
    g_autoptr(RhState) state = rh_setup_blank(story->setup);
    GString *text = g_string_new(NULL);
    RhTelling telling;
    char heading[sizeof telling.heading] = "";

    add_line(text, "", story->title);
    add_line(text, "", story->subtitle);
    for (guint i = 0; i < story->events->len; i++) {
        rh_story_tell(story, state, i, &telling);

        g_autofree char *number =
            g_strdup_printf("%5u  %*s", i + 1, rh_remark_indent(&telling.remark), "");
        g_autofree char *sentence = rh_remark_to_sentence(&telling.remark);

        if (telling.heading[0] && !g_str_equal(telling.heading, heading)) {
            RH_FORMAT(heading, "%s", telling.heading);
            add_line(text, "\n", heading);
        } else if (i == 0) {
            g_string_append_c(text, '\n');
        }
        add_line(text, number, sentence);
        if (story->notes->pdata[i])
            add_note(text, story->notes->pdata[i]);
    }
    g_string_append_c(text, '\n');
    add_board(text, story, state);
    add_line(text, "\n", story->result);
    return g_string_free_to_bytes(text);
}
