/* The HTML page: the markup, then the reels as gzip in base64, then the script that plays them. */
#include "engine/language.h"
#include "export-resources.h"
#include "export/markup.h"
#include "export/reel.h"

/* The share of the time that a review takes, roughly. */
static const double REVIEW_SHARE = 0.7;

static void review_changed_cb(RhReview *review, gpointer story)
{
    if (!rh_story_advance(story, REVIEW_SHARE * rh_review_get_report(review)->progress))
        rh_review_cancel(review);
}

static void review_story(const RhStory *story, RhPage *page)
{
    g_autoptr(GMainContext) context = g_main_context_new();

    g_signal_connect(story->review, "changed", G_CALLBACK(review_changed_cb), (gpointer)story);
    g_main_context_push_thread_default(context);
    rh_review_wait(story->review);
    g_main_context_pop_thread_default(context);

    const RhReviewReport *report = rh_review_get_report(story->review);

    if (story->request.viewer == RH_ALL_SEEING)
        page->seat = rh_review_report_first_seat(report);
    if (report->complete && report->by_seat[page->seat].outlook->len > 0)
        page->report = report;
}

static void add_resource(GString *html, const char *path)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(rh_export_get_resource(), path, 0, NULL);

    g_string_append(html, g_bytes_get_data(bytes, NULL));
}

static void add_packed(GString *html, const GString *json)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 6);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) packer = g_converter_output_stream_new(memory, G_CONVERTER(gzip));

    g_output_stream_write_all(packer, json->str, json->len, NULL, NULL, NULL);
    g_output_stream_close(packer, NULL, NULL);

    g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_string_append(html, text);
}

static void add_button(GString *html, const char *id, const char *label, const char *icon)
{
    rh_markup_add(html,
                  "<button id=\"%s\" class=\"icon\" title=\"%s\" aria-label=\"%s\">"
                  "<svg viewBox=\"0 0 16 16\" aria-hidden=\"true\"><path d=\"%s\"/></svg>"
                  "</button>\n",
                  id, label, label, icon);
}

static void add_head(GString *html, const RhStory *story)
{
    rh_markup_add(html,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "img-src blob: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                  "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n",
                  /* Translators: the code of your language, such as “de” or “pt-BR”. */
                  C_("language code", "en"), story->title);
    add_resource(html, "/export/page.css");
    rh_markup_add(html, "</style>\n</head>\n<body>\n<header><div><h1>%s</h1><p>%s</p></div>\n",
                  story->title, story->subtitle);
    add_button(html, "theme", _("Light or Dark"),
               "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z");
    g_string_append(html, "</header>\n");
}

static void add_controls(GString *html, guint length)
{
    g_autofree char *total = g_strdup_printf("%u", length);
    g_autofree char *count = g_strdup_printf(_("Event %1$s of %2$s"), "{}", total);

    rh_markup_add(html, "<div id=\"controls\"><span id=\"count\" data-format=\"%s\"></span><div>\n",
                  count);
    add_button(html, "turn-back", _("Previous Turn"), "M8 3v10L1 8zm7 0v10L8 8z");
    add_button(html, "back", _("Previous Event"), "M11 3v10L4 8z");
    add_button(html, "play", _("Play or Pause"), "M4.5 2v12l10-6z");
    add_button(html, "next", _("Next Event"), "M5 3v10l7-5z");
    add_button(html, "turn-next", _("Next Turn"), "M1 3v10l7-5zm7 0v10l7-5z");
    rh_markup_add(html,
                  "</div><select id=\"speed\" aria-label=\"%s\"><option value=\"0.5\">½×</option>"
                  "<option value=\"1\" selected>1×</option><option value=\"2\">2×</option>"
                  "<option value=\"4\">4×</option></select></div>\n",
                  _("Speed"));
}

static void add_scores(GString *html, const RhStory *story)
{
    const int seats = rh_options_seats(&story->setup->options);

    g_string_append(html, "<section id=\"scores\">");
    for (int seat = 0; seat < seats; seat++)
        rh_markup_add(html, "<p><strong></strong><span>%s</span></p>",
                      seats > 1 ? rh_audience_name(&story->audience, seat)
                                : _(story->game->wording->score_label));
    g_string_append(html, "<p id=\"moment\"></p></section>\n");
}

static void add_body(GString *html, const RhPage *page)
{
    rh_markup_add(html,
                  "<main>\n<div id=\"stage\" role=\"group\" aria-label=\"%s\"><div id=\"board\">"
                  "</div><p id=\"waiting\">%s</p></div>\n"
                  "<p id=\"caption\" aria-hidden=\"true\"></p>\n"
                  "<section id=\"timeline\" class=\"card\">",
                  _("Board"), _("The board needs JavaScript, and a browser from 2023 or later."));
    rh_markup_add_timeline(html, page);
    add_controls(html, page->story->events->len);
    g_string_append(html, "</section>\n<aside>\n");
    add_scores(html, page->story);
    rh_markup_add_findings(html, page);
    rh_markup_add_narration(html, page);
    rh_markup_add(html,
                  "<section id=\"blocked\" class=\"card\" tabindex=\"0\"><h2>%s</h2><ul></ul>"
                  "<p>%s</p></section>\n</aside>\n</main>\n",
                  _("Blocked"), _("Nothing is blocked."));
    rh_markup_add_summary(html, page);
}

GBytes *rh_story_to_page(const RhStory *story)
{
    RhPage page = {.story = story, .seat = MAX(story->request.viewer, 0)};

    if (story->review)
        review_story(story, &page);

    g_autoptr(GString) reels = rh_story_to_reels(story, story->review ? REVIEW_SHARE : 0);

    if (!reels)
        return NULL;

    GString *html = g_string_new(NULL);

    add_head(html, story);
    add_body(html, &page);
    g_string_append(html, "<script id=\"reels\" type=\"text/plain\">");
    add_packed(html, reels);
    g_string_append(html, "</script>\n<script>\n");
    add_resource(html, "/export/page.js");
    g_string_append(html, "</script>\n</body>\n</html>\n");
    return g_string_free_to_bytes(html);
}
