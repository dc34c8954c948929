/* The exported page in a real browser. RH_SCREENSHOTS=FOLDER keeps pictures of it. */
#include "browser.h"
#include "fixture.h"
#include "log/cursor.h"
#include "store/game-file.h"

#include "draw/registry.h"
#include "games/klondike/klondike.h"
#include "games/registry.h"
#include "support/documents.h"
#include "support/support.h"

#define POSITION "$('#scrubber').value"

/* The labels of the board's sprites, from the farthest to the nearest. */
#define LABELS                                                                                     \
    "$$('.sprite').sort((a, b) => a.style.zIndex - b.style.zIndex)"                                \
    ".filter((s) => s.title).map((s) => s.title.split('\\n')[0] + ';').join('')"

static RhBrowser *browser;

static gboolean skipped(void)
{
    if (!browser)
        g_test_skip("Chromium is not installed. Put it on the PATH, or name it in RH_CHROMIUM.");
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

static void open_page(RhDocument *document, int width, int height, gboolean dark)
{
    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);

    request.viewer = 0;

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
    expect(POSITION, "%u", position);
    expect(LABELS, "%s", labels);
    expect("$('#scores strong').textContent.replace('−', '-')", "%d",
           rh_game_outcome(game, view).scores[0]);
    expect("$('[aria-current] b')?.textContent ?? ''", "%s", remark.title);
    expect("$$('#blocked li').length", "%u", blocked->len);
}

static void expect_drawn(void)
{
    expect("until(() => $$('#board img').every((i) => i.hidden || i.naturalWidth > 0))", "true");
    expect("$$('#board img').length > 10", "true");
    expect("document.documentElement.scrollWidth <= innerWidth", "true");
    expect("$('#controls').getBoundingClientRect().bottom <= innerHeight", "true");
}

static void use_controls(RhDocument *document)
{
    RhEventLog *log = rh_document_get_log(document);
    const guint start = rh_event_log_position_after(log, 0), end = rh_event_log_get_length(log);

    expect_position(document, start);
    rh_browser_click(browser, "#next", 0.5);
    expect_position(document, start + 1);
    rh_browser_press(browser, "End");
    rh_browser_press(browser, "ArrowLeft");
    expect_position(document, end - 1);
    rh_browser_click(browser, "#play", 0.5);
    expect("until(() => $('#play').ariaPressed === 'false')", "true");
    expect_position(document, end);
    rh_browser_press(browser, "Home");
    expect_position(document, 0);
    rh_browser_click(browser, "#play", 0.5);
    expect("until(() => " POSITION " > 1)", "true");
    rh_browser_click(browser, ".event:has(.note)", 0.5);
    expect_position(document, 3);
    rh_browser_click(browser, "#scrubber", 0.5);
    expect("Math.abs(" POSITION " - $('#scrubber').max / 2) <= 1", "true");
}

static void test_desktop_and_phone(gconstpointer data)
{
    const RhGame *game = data;

    if (skipped())
        return;

    g_autoptr(RhDocument) document = rh_export_fixture(game, 1, NULL, rh_test_rounds(12, 40));
    g_autofree char *desktop = g_strconcat(game->id, "-desktop", NULL);
    g_autofree char *phone = g_strconcat(game->id, "-phone", NULL);

    open_page(document, 1280, 800, FALSE);
    use_controls(document);
    expect_drawn();
    rh_browser_screenshot(browser, desktop);

    open_page(document, 360, 740, TRUE);
    rh_browser_click(browser, "#scrubber", 0.999);
    expect(POSITION, "%u", rh_event_log_get_length(rh_document_get_log(document)));
    expect_drawn();
    expect("$('#board').offsetWidth > 320", "true");
    expect("document.documentElement.dataset.theme", "dark");
    expect("$('#caption').offsetHeight > 0 && $('#caption b').textContent === $('[aria-current] "
           "b').textContent",
           "true");
    rh_browser_screenshot(browser, phone);
    rh_browser_click(browser, "#theme", 0.5);
    expect("document.documentElement.dataset.theme", "light");

    expect("[document.title, $('h1').textContent, $('.note').textContent].join('|')", "%s|%s|%s",
           RH_MARKUP_TEXT, RH_MARKUP_TEXT, RH_MARKUP_TEXT);
    expect("$$('.intruder').length", "0");
}

static void test_review(void)
{
    if (skipped())
        return;

    /* Random play loses this deal, which can be won. */
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, 3, NULL);
    g_autoptr(RhDocument) document =
        rh_store_new_game(setup, &(RhSeat){.bot = "random"}, NULL, NULL, NULL);

    rh_test_document_run_bots(document);
    open_page(document, 1280, 800, TRUE);
    expect("$$('.finding:not([hidden])').length", "0");
    rh_browser_click(browser, ".mark", 0.5);
    expect("$('.finding:not([hidden]) h2').textContent === $('[aria-current] em').textContent",
           "true");
    rh_browser_screenshot(browser, "review");
    rh_browser_click(browser, ".point", 0.5);
    expect(POSITION " === $('.point').dataset.seek", "true");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    /* The script is the same for every game. */
    if (rh_test_is_long())
        rh_export_fixture_add_test("/page/desktop-and-phone", test_desktop_and_phone);
    else
        g_test_add_data_func("/page/desktop-and-phone", rh_games()[0], test_desktop_and_phone);
    g_test_add_func("/page/review", test_review);
    browser = rh_browser_start();

    const int status = g_test_run();

    if (browser)
        rh_browser_stop(browser);
    return status;
}
