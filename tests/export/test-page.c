/* The exported page in a real browser. RH_SCREENSHOTS=FOLDER keeps pictures of it. */
#include "browser.h"
#include "fixture.h"
#include "log/cursor.h"
#include "log/variations.h"
#include "store/game-file.h"

#include "draw/registry.h"
#include "games/registry.h"
#include "support/documents.h"
#include "support/support.h"

#define SCRUBBER "$('.rh-plot input')"
#define DRAWN "$('.rh-replay').dataset.position"
#define BUTTON(name) "[data-command=" name "]"

/* The labels of the board's sprites, from the farthest to the nearest. */
#define LABELS                                                                                     \
    "$$('.rh-target').sort((a, b) => a.style.zIndex - b.style.zIndex)"                             \
    ".map((s) => s.ariaLabel + ';').join('')"

static RhBrowser *browser;

static gboolean skipped(void)
{
    if (!browser)
        g_test_skip("Put chromium-headless-shell on the PATH, or name a Chromium in RH_CHROMIUM.");
    return !browser;
}

static G_GNUC_PRINTF(2, 3) void expect(const char *expression, const char *format, ...)
{
    g_autofree char *actual = rh_browser_ask(browser, expression);
    va_list list;

    va_start(list, format);
    g_autofree char *expected = g_strdup_vprintf(format, list);
    va_end(list);
    if (!g_str_equal(actual, expected))
        g_error("%s is “%s”, not “%s”", expression, actual, expected);
}

static void open_page(RhDocument *document, gboolean at_cursor, int width, int height,
                      gboolean dark)
{
    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);

    request.viewer = 0;
    request.starts_at_position = at_cursor;

    g_autoptr(GString) page = rh_export_fixture_render(document, &request);

    rh_browser_open(browser, page, width, height, dark);
}

static char *list_labels(RhDocument *document, const RhState *view)
{
    const RhPainter *painter = rh_painter_for(rh_document_get_game(document));
    RhFrame frame = rh_painter_frame(painter, 1000, 640);
    GString *labels = g_string_new(NULL);

    frame.viewer = 0;
    frame.audience = *rh_document_get_audience(document);

    g_autoptr(RhScene) scene = rh_painter_compose(painter, view, &frame);

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->label)
            g_string_append_printf(labels, "%s;", sprite->label);
    }
    return g_string_free(labels, FALSE);
}

/* The board, the score, the narration and the blocked panel are all the engine's. */
static void expect_position(RhDocument *document, guint position)
{
    const RhGame *game = rh_document_get_game(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) view = rh_event_log_view_at(log, position, 0);
    g_autofree char *labels = list_labels(document, view);
    g_autoptr(GArray) blocked = rh_remarks_new();
    RhRemark remark = {0};

    game->wording->blocked(view, rh_document_get_audience(document), blocked);
    if (position > 0)
        rh_event_log_narrate(log, position - 1, 0, &remark);
    expect("until(() => " DRAWN " === " SCRUBBER ".value).then(() => " DRAWN ")", "%u", position);
    expect(LABELS, "%s", labels);
    if (!rh_levels_is_counted(game->levels,
                              rh_options_level(&rh_document_get_setup(document)->options)))
        expect("$('.rh-scores strong').textContent.replace('−', '-')", "%d",
               rh_game_outcome(game, view).scores[0]);
    expect("$('.rh-told b').textContent", "%s", remark.title);
    expect("$$('.rh-remarks li').length", "%u", blocked->len);
}

static void expect_drawn(void)
{
    /* The canvas has many colours. */
    expect("until(() => { const c = $('canvas');"
           " const copy = new OffscreenCanvas(32, 32).getContext('2d');"
           " copy.drawImage(c, 0, 0, 32, 32);"
           " return new Set(new Uint32Array(copy.getImageData(0, 0, 32, 32).data.buffer)).size "
           "> 8; })",
           "true");
    expect("$('.rh-replay').scrollWidth <= innerWidth", "true");
    expect("$('.rh-controls').getBoundingClientRect().bottom <= innerHeight", "true");
}

static void use_controls(RhDocument *document)
{
    RhEventLog *log = rh_document_get_log(document);
    const guint start = rh_event_log_position_after(log, 0), end = rh_event_log_get_length(log);

    expect_position(document, start);
    rh_browser_click(browser, BUTTON("next"), 0.5);
    expect_position(document, start + 1);
    rh_browser_press(browser, "End");
    rh_browser_press(browser, "ArrowLeft");
    expect_position(document, end - 1);
    rh_browser_click(browser, BUTTON("play"), 0.5);
    expect("until(() => $('" BUTTON("play") "').ariaPressed === 'false')", "true");
    expect_position(document, end);
    rh_browser_press(browser, "Home");
    expect_position(document, 0);
    rh_browser_click(browser, ".rh-remark:has(.note)", 0.5);
    expect_position(document, 3);
    rh_browser_click(browser, ".rh-plot input", 0.5);
    expect("Math.abs(" SCRUBBER ".value - " SCRUBBER ".max / 2) <= 1", "true");
}

static void test_desktop_and_phone(gconstpointer data)
{
    const RhGame *game = data;

    if (skipped())
        return;

    g_autoptr(RhDocument) document = rh_export_fixture(game, 1, NULL, rh_test_rounds(12, 40));
    g_autofree char *desktop = g_strconcat(game->id, "-desktop", NULL);
    g_autofree char *phone = g_strconcat(game->id, "-phone", NULL);

    open_page(document, FALSE, 1280, 800, FALSE);
    use_controls(document);
    expect_drawn();
    rh_browser_screenshot(browser, desktop);

    open_page(document, TRUE, 360, 740, TRUE);
    expect_drawn();
    expect(DRAWN, "%u", rh_event_log_get_length(rh_document_get_log(document)));
    expect("$('.rh-plane').offsetWidth > 280", "true");
    expect("document.documentElement.dataset.theme", "dark");
    rh_browser_screenshot(browser, phone);
    rh_browser_click(browser, "#theme", 0.5);
    expect("document.documentElement.dataset.theme", "light");

    expect("[document.title, $('h1').textContent, $('.note').textContent].join('|')", "%s|%s|%s",
           RH_MARKUP_TEXT, RH_MARKUP_TEXT, RH_MARKUP_TEXT);
    expect("$$('.intruder').length", "0");
}

/* A deal that can be won, given up after one move; and a variation with another. */
static RhDocument *give_up_and_try(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(rh_games_find("freecell", NULL), 1, NULL);
    RhDocument *document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    g_assert_true(rh_test_document_play_text(document, "move 6S C", NULL));
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

    const guint variation = rh_document_try_from(document, 0);

    g_assert_true(rh_test_document_play_text(document, "move 9C C", NULL));
    rh_document_name_variation(document, variation, RH_MARKUP_TEXT);
    return document;
}

static void test_lines(void)
{
    if (skipped())
        return;

    g_autoptr(RhDocument) document = give_up_and_try();

    /* It opens where it was shared from, which is in the variation. */
    open_page(document, TRUE, 1280, 800, TRUE);
    expect_position(document, rh_event_log_get_length(rh_document_get_log(document)));
    expect("$('.rh-banner').textContent", "%s", RH_MARKUP_TEXT);

    rh_browser_click(browser, ".rh-line button", 0.5);
    expect("until(() => $('.rh-summary .tally')?.textContent.includes('1 blunder'))", "true");
    rh_browser_click(browser, ".rh-mark", 0.5);
    expect("$('.rh-finding h2').textContent === $('.rh-mark').title", "true");
    rh_browser_screenshot(browser, "review");

    rh_browser_click(browser, ".rh-finding .good", 0.5);
    expect("until(() => $('.rh-line p')).then(() => $('.rh-line p').textContent)",
           "This line goes on to a win.");
    rh_browser_press(browser, "End");
    expect("until(() => " DRAWN " === " SCRUBBER ".max)", "true");
    expect("$$('.rh-target').filter((t) => /^King.*foundation/i.test(t.ariaLabel)).length", "4");
    expect("$$('.intruder').length", "0");
}

/* Its board comes in two parts. */
static void test_long_game(void)
{
    if (skipped())
        return;

    g_autoptr(RhDocument) document = rh_export_fixture(rh_games_find("klondike", NULL), 1, NULL, 3);
    RhEventLog *log = rh_document_get_log(document);

    while (rh_event_log_get_length(log) < 1600) {
        g_assert_true(rh_test_document_play_text(document, "draw", NULL) ||
                      rh_test_document_play_text(document, "recycle", NULL));
    }
    open_page(document, TRUE, 1280, 800, TRUE);
    expect_position(document, rh_event_log_get_length(log));
    for (guint position = 799; position < 803; position++) {
        g_autofree char *go = g_strdup_printf(
            "(location.hash = %u, until(() => " DRAWN " === '%u'))", position, position);

        expect(go, "true");
        expect_position(document, position);
    }
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    /* The script is the same for every game. */
    if (rh_test_is_long())
        rh_export_fixture_add_test("/page/desktop-and-phone", test_desktop_and_phone);
    else
        g_test_add_data_func("/page/desktop-and-phone", rh_games()[0], test_desktop_and_phone);
    g_test_add_func("/page/lines", test_lines);
    if (rh_test_is_long())
        g_test_add_func("/page/long-game", test_long_game);
    browser = rh_browser_start();

    const int status = g_test_run();

    if (browser)
        rh_browser_stop(browser);
    return status;
}
