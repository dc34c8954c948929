/* The markup, then the frames, then the script that plays them. */
#include "export/page.h"

#include "export-resources.h"
#include "export/frames.h"
#include "export/page-parts.h"

static RhPage page_of(const RhExportSource *source)
{
    const RhReviewReport *report = source->review ? rh_review_get_report(source->review) : NULL;
    RhPage page = {.source = source, .seat = MAX(source->request.viewer, 0)};

    if (report && source->request.viewer == RH_ALL_SEEING)
        page.seat = rh_review_report_first_seat(report);
    if (report && report->complete && report->by_seat[page.seat].outlook->len > 0)
        page.report = report;
    return page;
}

static void add_resource(RhWriter *html, const char *path)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(rh_export_get_resource(), path, 0, NULL);

    rh_writer_add(html, g_bytes_get_data(bytes, NULL));
}

static void add_button(RhWriter *html, const char *id, const char *label, const char *icon)
{
    rh_writer_add_markup(html,
                         "<button id=\"%s\" class=\"icon\" title=\"%s\" aria-label=\"%s\">"
                         "<svg viewBox=\"0 0 16 16\" aria-hidden=\"true\"><path d=\"%s\"/></svg>"
                         "</button>\n",
                         id, label, label, icon);
}

static void add_head(RhWriter *html, const RhExportSource *source)
{
    rh_writer_add_markup(
        html,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "img-src blob: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n",
        /* Translators: the code of your language, such as “de” or “pt-BR”. */
        C_("language code", "en"), source->title);
    add_resource(html, "/export/page.css");
    rh_writer_add_markup(
        html, "</style>\n</head>\n<body>\n<header><div><h1 dir=\"auto\">%s</h1><p>%s</p></div>\n",
        source->title, source->subtitle);
    add_button(html, "theme", _("Light or Dark"),
               "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z");
    rh_writer_add(html, "</header>\n");
}

static void add_controls(RhWriter *html, guint length)
{
    g_autofree char *total = g_strdup_printf("%u", length);
    g_autofree char *count = g_strdup_printf(_("Event %1$s of %2$s"), "{}", total);

    rh_writer_add_markup(
        html, "<div id=\"controls\"><span id=\"count\" data-format=\"%s\"></span><div>\n", count);
    add_button(html, "turn-back", _("Previous Turn"), "M8 3v10L1 8zm7 0v10L8 8z");
    add_button(html, "back", _("Previous Event"), "M11 3v10L4 8z");
    add_button(html, "play", _("Play or Pause"), "M4.5 2v12l10-6z");
    add_button(html, "next", _("Next Event"), "M5 3v10l7-5z");
    add_button(html, "turn-next", _("Next Turn"), "M1 3v10l7-5zm7 0v10l7-5z");
    rh_writer_add_markup(
        html,
        "</div><select id=\"speed\" aria-label=\"%s\"><option value=\"0.5\">½×</option>"
        "<option value=\"1\" selected>1×</option><option value=\"2\">2×</option>"
        "<option value=\"4\">4×</option></select></div>\n",
        _("Speed"));
}

static void add_scores(RhWriter *html, const RhExportSource *source)
{
    const int seats = rh_options_seats(&source->setup->options);

    rh_writer_add(html, "<section id=\"scores\">");
    for (int seat = 0; seat < seats; seat++)
        rh_writer_add_markup(html, "<p><strong></strong><span>%s</span></p>",
                             seats > 1 ? rh_audience_name(&source->audience, seat)
                                       : _(source->game->wording->score_label));
    rh_writer_add(html, "<p id=\"moment\"></p></section>\n");
}

static void add_body(RhWriter *html, const RhPage *page)
{
    rh_writer_add_markup(
        html,
        "<main>\n<div id=\"stage\" role=\"group\" aria-label=\"%s\"><div id=\"board\">"
        "</div><p id=\"waiting\">%s</p></div>\n"
        "<p id=\"caption\" aria-hidden=\"true\"></p>\n"
        "<section id=\"timeline\" class=\"card\">",
        _("Board"), _("The board needs JavaScript, and a browser from 2023 or later."));
    rh_page_add_timeline(html, page);
    add_controls(html, page->source->events->len);
    rh_writer_add(html, "</section>\n<aside>\n");
    add_scores(html, page->source);
    rh_page_add_findings(html, page);
    rh_page_add_narration(html, page);
    rh_writer_add_markup(
        html,
        "<section id=\"blocked\" class=\"card\" tabindex=\"0\"><h2>%s</h2><ul></ul>"
        "<p>%s</p></section>\n</aside>\n</main>\n",
        _("Blocked"), _("Nothing is blocked."));
    rh_page_add_summary(html, page);
}

gboolean rh_write_page(const RhExportSource *source, RhWriter *html)
{
    const RhPage page = page_of(source);

    add_head(html, source);
    add_body(html, &page);
    rh_writer_add(html, "<script id=\"frames\" type=\"text/plain\">");
    if (!rh_write_frames(source, html))
        return FALSE;
    rh_writer_add(html, "</script>\n<script>\n");
    add_resource(html, "/export/page.js");
    rh_writer_add(html, "</script>\n</body>\n</html>\n");
    return TRUE;
}
