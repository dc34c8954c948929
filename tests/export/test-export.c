#include "engine/language.h"
#include "engine/languages.h"
#include "fixture.h"
#include "log/cursor.h"
#include "platform/installation.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/support.h"

#include "games/klondike/klondike.h"
#include "games/registry.h"

#include <glib/gstdio.h>

enum { MAX_PAGE_BYTES = 3000000 };

static GString *render(RhDocument *document, RhExportFormat format, int viewer, guint position)
{
    RhExportRequest request = rh_export_request(document, format);

    request.viewer = viewer;
    request.position = position;
    request.review = FALSE;
    request.width = 400;
    request.height = 300;
    return rh_export_fixture_render(document, &request);
}

static void test_transcript(gconstpointer game)
{
    g_autoptr(RhDocument) document = rh_export_fixture(game, 1, NULL, 20);
    RhEventLog *log = rh_document_get_log(document);

    rh_cursor_set_note(rh_document_cursor(document), 3, "Two\nlines \033[2J");

    g_autoptr(GString) text = render(document, RH_EXPORT_TEXT, 0, 0);
    const char *rest = text->str;

    g_assert_true(g_str_has_prefix(text->str, RH_MARKUP_TEXT "\n"));
    g_assert_nonnull(strstr(text->str, "> " RH_MARKUP_TEXT "\n"));
    g_assert_nonnull(strstr(text->str, "> Two\n       > lines"));
    g_assert_null(strchr(text->str, '\033'));
    for (guint i = 0; i < rh_event_log_get_length(log); i++) {
        RhRemark remark;

        rh_event_log_narrate(log, i, 0, &remark);
        rest = strstr(rest, remark.title);
        g_assert_nonnull(rest);
    }
}

static void test_pictures(gconstpointer game)
{
    g_autoptr(RhDocument) document = rh_export_fixture(game, 1, NULL, 20);
    RhEventLog *log = rh_document_get_log(document);
    const guint end = rh_event_log_get_length(log);
    g_autoptr(GString) start =
        render(document, RH_EXPORT_PNG, 0, rh_event_log_position_after(log, 0));
    g_autoptr(GString) last = render(document, RH_EXPORT_PNG, 0, end);
    g_autoptr(GString) svg = render(document, RH_EXPORT_SVG, 0, end);
    g_autoptr(GMarkupParseContext) xml =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);

    /* The width and the height in the header. */
    g_assert_cmpmem(last->str + 16, 8, "\0\0\x03\x20\0\0\x02\x58", 8);
    g_assert_false(g_string_equal(start, last));
    g_assert_true(g_markup_parse_context_parse(xml, svg->str, (gssize)svg->len, NULL));
    g_assert_true(g_markup_parse_context_end_parse(xml, NULL));
    g_assert_nonnull(strstr(svg->str, "viewBox=\"0 0 400 300\""));
    g_assert_null(strstr(svg->str, "intruder"));
}

static RhDocument *deal(guint64 seed, const char *cards)
{
    const RhOptions options = rh_options_default(rh_kl_game.options);
    g_autoptr(RhSetup) setup = rh_setup_new(&rh_kl_game, seed, &options, cards, NULL);
    RhDocument *document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    return document;
}

/* Two games that differ only in what is hidden give the same file, unless it reveals. */
static void test_reveal(void)
{
#define MIDDLE                                                                                     \
    " 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 5H 6H 7H "  \
    "8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS "
    static const RhExportFormat formats[] = {RH_EXPORT_HTML, RH_EXPORT_TEXT, RH_EXPORT_PNG};
    g_autoptr(RhDocument) one = deal(111, "AC 2C 3C" MIDDLE "KS");
    g_autoptr(RhDocument) other = deal(222, "AC 2C KS" MIDDLE "3C");

    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        for (int viewer = RH_ALL_SEEING; viewer <= 0; viewer++) {
            if (viewer == RH_NO_SEAT && formats[i] != RH_EXPORT_TEXT && !rh_test_is_long())
                continue;

            g_autoptr(GString) a = render(one, formats[i], viewer, 2);
            g_autoptr(GString) b = render(other, formats[i], viewer, 2);

            g_assert_cmpint(g_string_equal(a, b), ==, viewer != RH_ALL_SEEING);
        }
    }
}

/* The long run takes the whole default game, which for Station Master has three Days. */
static void test_page_size(gconstpointer game)
{
    /* For Firefox 115. `build-aux/lint js` holds the script's library calls to ES2022. */
    static const char *const too_new[] = {":has(",  "light-dark(", "@starting-style",
                                          "@scope", "@property",   "text-wrap:",
                                          "& .",    "&:"};
    g_autoptr(RhDocument) document = rh_export_fixture(game, 1, NULL, rh_test_rounds(10, G_MAXINT));
    g_autoptr(GString) page = render(document, RH_EXPORT_HTML, 0, 0);

    g_test_message("%u events: %" G_GSIZE_FORMAT " bytes",
                   rh_event_log_get_length(rh_document_get_log(document)), page->len);
    g_assert_cmpuint(page->len, <, MAX_PAGE_BYTES);
    g_assert_null(strstr(page->str, "<img"));
    /* The one address is a namespace's. */
    g_assert_cmpuint(g_string_replace(page, "\"http://www.w3.org/2000/svg\"", "", 0), ==, 1);
    g_assert_null(strstr(page->str, "://"));
    for (guint i = 0; i < G_N_ELEMENTS(too_new); i++)
        g_assert_cmpstr(strstr(page->str, too_new[i]), ==, NULL);
}

static char *unpack_first(const char *page)
{
    const char *start = strstr(page, "text/plain\">") + strlen("text/plain\">");
    g_autofree char *packed = g_strndup(start, strcspn(start, "<"));
    g_autoptr(GZlibDecompressor) inflate = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW);
    char *text = g_malloc0(MAX_PAGE_BYTES + 1);
    gsize size = 0, made = 0;

    g_base64_decode_inplace(packed, &size);
    g_assert_cmpint(g_converter_convert(G_CONVERTER(inflate), packed, size, text, MAX_PAGE_BYTES,
                                        G_CONVERTER_INPUT_AT_END, &size, &made, NULL),
                    ==, G_CONVERTER_FINISHED);
    return text;
}

static gboolean is_veiled(const char *game)
{
    g_autoptr(RhSetup) setup = rh_test_setup(rh_games_find(game, NULL), 3, NULL);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

    const RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);
    g_autoptr(GString) page = rh_export_fixture_render(document, &request);
    g_autofree char *story = unpack_first(page->str);
    const gboolean veiled = strstr(story, "Export with Reveal") != NULL;

    g_assert_cmpint(veiled, ==, strstr(story, "Better line") == NULL);
    return veiled;
}

static void test_lines_keep_secrets(void)
{
    g_assert_true(is_veiled("klondike"));
    g_assert_true(is_veiled("yukon"));
    g_assert_false(is_veiled("freecell"));
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static gboolean write_async(const char *path, gboolean cancel, GError **error)
{
    g_autoptr(RhDocument) document = rh_export_fixture(&rh_kl_game, 1, NULL, 5);
    const RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GAsyncResult) result = NULL;

    if (cancel)
        g_cancellable_cancel(cancellable);
    rh_export_write_async(document, &request, path, NULL, cancellable, written_cb, &result);
    g_clear_object(&document);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return rh_export_write_finish(result, error);
}

static void test_async(void)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "new", NULL);
    g_autofree char *path = g_build_filename(folder, "page.html", NULL);
    g_autoptr(GError) missing = NULL;
    g_autoptr(GError) cancelled = NULL;

    g_assert_false(write_async(path, FALSE, &missing));
    g_assert_error(missing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_false(write_async(path, TRUE, &cancelled));
    g_assert_error(cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    g_assert_true(write_async(path, FALSE, NULL));
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
}

typedef struct {
    GAsyncResult *result; /* first, for written_cb() */
    const char *path;
    GCancellable *skip; /* or NULL */
    char *first_page;
} Watch;

static void watch_cb(RhExportStep step, double share, gpointer data)
{
    Watch *watch = data;

    if (step != RH_EXPORT_ADDING_REVIEW || watch->first_page)
        return;
    g_assert_true(g_file_get_contents(watch->path, &watch->first_page, NULL, NULL));
    g_cancellable_cancel(watch->skip);
}

static void replace_page_cb(RhExportStep step, double share, gpointer path)
{
    if (step == RH_EXPORT_ADDING_REVIEW)
        g_assert_true(g_file_set_contents(path, "Another page", -1, NULL));
}

static void test_review_spares_a_newer_file(void)
{
    g_autoptr(RhDocument) document = rh_export_fixture(rh_games_find("freecell", NULL), 4, NULL, 2);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "page.html", NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *page = NULL;

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);

    request.patience_ms = 0;
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_assert_false(rh_export_write(document, &request, path, replace_page_cb, path, &error));
    g_assert_nonnull(strstr(error->message, "review was not added"));
    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    g_assert_cmpstr(page, ==, "Another page");
}

/* The page is there before a slow review is, and stays if that is skipped. */
static void test_review_follows(gconstpointer skips)
{
    g_autoptr(RhDocument) document = rh_export_fixture(rh_games_find("freecell", NULL), 3, NULL, 2);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "page.html", NULL);
    g_autoptr(GCancellable) skip = skips ? g_cancellable_new() : NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *last_page = NULL;
    Watch watch = {.path = path, .skip = skip};

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);

    request.patience_ms = 0;
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    rh_export_write_async(document, &request, path, watch_cb, skip, written_cb, &watch);
    while (!watch.result)
        g_main_context_iteration(NULL, TRUE);
    rh_export_write_finish(watch.result, &error);
    g_assert_nonnull(watch.first_page);
    g_assert_true(g_file_get_contents(path, &last_page, NULL, NULL));

    g_autofree char *first = unpack_first(watch.first_page);
    g_autofree char *last = unpack_first(last_page);

    g_assert_null(strstr(first, "Better line"));
    if (skips) {
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_assert_cmpstr(last, ==, first);
    } else {
        g_assert_no_error(error);
        g_assert_nonnull(strstr(last, "Better line"));
    }
    g_object_unref(watch.result);
    g_free(watch.first_page);
}

/* Its threads speak as their caller did, and not as the process does. */
static void test_language(void)
{
    g_autoptr(RhDocument) document = rh_export_fixture(&rh_kl_game, 1, NULL, 3);
    const RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "page.html", NULL);
    g_autoptr(GAsyncResult) result = NULL;
    g_autofree char *page = NULL;
    RhSpeaking speaking = rh_language_speak(rh_language_find("de"));
    RhRemark told = {0};

    rh_event_log_narrate(rh_document_get_log(document), 0, 0, &told);
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    rh_export_write_async(document, &request, path, NULL, NULL, written_cb, &result);
    rh_speaking_clear(&speaking);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
    g_assert_nonnull(strstr(page, "<html lang=\"de\">"));

    g_autofree char *story = unpack_first(page);

    g_assert_nonnull(strstr(story, told.title));
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_export_fixture_add_test("/export/transcript", test_transcript);
    rh_export_fixture_add_test("/export/pictures", test_pictures);
    rh_export_fixture_add_test("/export/page-size", test_page_size);
    g_test_add_func("/export/reveal", test_reveal);
    g_test_add_func("/export/lines-keep-secrets", test_lines_keep_secrets);
    g_test_add_func("/export/async", test_async);
    g_test_add_func("/export/review-spares-a-newer-file", test_review_spares_a_newer_file);
    g_test_add_data_func("/export/review-follows", NULL, test_review_follows);
    g_test_add_data_func("/export/review-skipped", "skips", test_review_follows);
    g_test_add_func("/export/language", test_language);
    rh_languages_set_source(rh_installation_read_translations);
    return g_test_run();
}
