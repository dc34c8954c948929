/* The styles, the story for those who have no script, the data, and the script that plays it. */
#include "export/page.h"

#include "export/packs.h"
#include "export/script.h"
#include "web/words/words.h"

static void add_head(RhWriter *html, const RhExportSource *source)
{
    static const char *const sheets[] = {"page/page.css", "render/common.css", "render/board.css",
                                         "render/replay.css"};

    rh_writer_add_markup(
        html,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "img-src blob: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n",
        /* Translators: the code of your language, such as “de” or “pt-BR”. */
        C_("language code", "en"), source->title);
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++)
        rh_page_add_file(html, sheets[i]);
    rh_writer_add(html, "</style>\n</head>\n");
}

static void add_plain_scores(RhWriter *html, const RhExportSource *source, const RhState *end)
{
    g_autoptr(RhState) view = rh_game_view(source->game, end, source->request.viewer);
    const RhOutcome outcome = rh_game_outcome(source->game, view);

    for (int seat = 0; outcome.seats > 1 && seat < outcome.seats; seat++)
        rh_writer_add_markup(html, "<p>%s: %d</p>\n", rh_audience_name(&source->audience, seat),
                             outcome.scores[seat]);
}

/* The script puts the replay in its place. */
static void add_plain_story(RhWriter *html, const RhExportSource *source)
{
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    RhTelling telling;

    rh_writer_add_markup(html, "<p>%s</p>\n<p>%s</p>\n<noscript><ol>\n",
                         _("The board needs JavaScript, and a browser from 2023 or later."),
                         source->result);
    for (guint i = 0; i < source->line->events->len; i++) {
        const char *note = rh_export_source_note(source, i);

        rh_export_source_tell(source, state, rh_events_get(source->line->events, i), &telling);
        rh_writer_add_markup(html, "<li>%s", telling.remark.title);
        if (telling.remark.detail[0])
            rh_writer_add_markup(html, "<br>%s", telling.remark.detail);
        if (note)
            rh_writer_add_markup(html, "<blockquote dir=\"auto\">%s</blockquote>", note);
        rh_writer_add(html, "\n");
    }
    rh_writer_add(html, "</ol>\n");
    add_plain_scores(html, source, state);
    rh_writer_add(html, "</noscript>\n");
}

gboolean rh_write_page(const RhExportSource *source, RhWriter *html)
{
    g_auto(GStrv) packs = rh_export_make_packs(source);
    g_autofree char *words = rh_web_words((const char *const[]){"render", "page", NULL});

    if (!packs)
        return FALSE;
    add_head(html, source);
    rh_writer_add_markup(
        html, "<body>\n<header><div><h1 dir=\"auto\">%s</h1><p>%s</p></div></header>\n<main>\n",
        source->title, source->subtitle);
    add_plain_story(html, source);
    rh_writer_add(html, "</main>\n");
    rh_writer_add(html, words);
    for (char **pack = packs; *pack; pack++) {
        rh_writer_add(html, "<script class=\"pack\" type=\"text/plain\">");
        rh_writer_add(html, *pack);
        rh_writer_add(html, "</script>\n");
    }
    rh_writer_add(html, "<script type=\"module\">\n");
    rh_page_add_module(html, "page/page.js");
    rh_writer_add(html, "</script>\n</body>\n</html>\n");
    return TRUE;
}
