#include "fixture.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/files.h"
#include "store/game-file.h"

#include "draw/registry.h"
#include "support/family.h"
#include "support/support.h"

enum { MAX_FILE_MIB = 64 };

RhDocument *rh_export_fixture(const RhGame *game, guint64 seed, const char *settings, guint actions)
{
    const RhSeat seats[RH_MAX_SEATS] = {{.name = RH_MARKUP_TEXT}};
    const RhBot *bot = rh_bot_find(game, "greedy", NULL);
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, settings);
    RhDocument *document = rh_store_new_game(setup, seats, NULL, NULL, NULL);
    RhSearch search = {.rng = rh_rng_derived(seed, 0)};
    g_auto(RhActions) plan = {0};

    while (rh_head_get_number(rh_document_head(document)) < actions &&
           !rh_head_is_finished(rh_document_head(document))) {
        rh_bot_decide(game, bot, rh_head_get_state(rh_document_head(document)), &search, &plan);
        if (plan.len == 0)
            break;
        g_assert_true(rh_head_play(rh_document_head(document), plan.items, plan.len,
                                   RH_CHOOSER_PERSON, RH_GESTURE_NEW, NULL));
    }
    rh_document_set_title(document, RH_MARKUP_TEXT);
    rh_cursor_set_note(rh_document_cursor(document), 2, RH_MARKUP_TEXT);
    return document;
}

GString *rh_export_fixture_render(RhDocument *document, const RhExportRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(g_get_home_dir(), "exported", NULL);
    RhExportRequest patient = *request;

    patient.patience_ms = G_MAXINT;
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    rh_export_write(document, &patient, path, NULL, NULL, &error);
    g_assert_no_error(error);
    return rh_file_read(path, MAX_FILE_MIB, NULL);
}

void rh_export_fixture_add_test(const char *path, GTestDataFunc test)
{
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *own = g_strjoin("/", path, (*game)->id, NULL);

        if (rh_painter_for(*game))
            g_test_add_data_func(own, *game, test);
    }
}
