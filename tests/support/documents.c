#include "support/documents.h"

#include "log/document-private.h"
#include "session/bot-runner.h"
#include "store/game-file-private.h"

gboolean rh_test_document_play(RhDocument *document, const RhAction *action, RhRefusal *why)
{
    return rh_head_play(&document->head, action, 1, RH_CHOOSER_PERSON, RH_GESTURE_NEW, why);
}

gboolean rh_test_document_play_text(RhDocument *document, const char *text, RhRefusal *why)
{
    RhAction action;

    return rh_game_parse_action(rh_document_get_game(document), document->head.state, text, &action,
                                why) &&
           rh_test_document_play(document, &action, why);
}

guint rh_test_document_run_bot(RhDocument *document)
{
    RhHead *head = rh_document_head(document);
    const RhSetup *setup = rh_document_get_setup(document);
    const int seat = rh_head_to_act(head);
    const RhBot *bot = rh_document_get_bot(document, seat);
    RhSearch search = {.rng = rh_setup_rng(setup, RH_FIRST_BOT_PURPOSE + rh_head_get_number(head))};
    g_auto(RhActions) plan = {0};
    guint step = 0;

    if (!bot)
        return 0;
    rh_bot_decide(setup->game, bot, rh_head_get_state(head), &search, &plan);
    if (plan.len == 0)
        rh_head_give_up(head, RH_CHOOSER_BOT);
    for (; step < plan.len && rh_head_to_act(head) == seat; step++)
        g_assert_true(
            rh_head_play(head, &plan.items[step], 1, RH_CHOOSER_BOT, RH_GESTURE_JOIN, NULL));
    return step;
}

guint rh_test_document_run_bots(RhDocument *document)
{
    guint played = 0;

    for (guint more; (more = rh_test_document_run_bot(document)) > 0;)
        played += more;
    return played;
}

void rh_test_document_add_time(RhDocument *document, guint ms)
{
    if (document->head.branch == RH_MAIN_LINE && !rh_head_is_finished(&document->head))
        document->clock.unrecorded_us += (gint64)ms * 1000;
}

const char *rh_test_document_get_id(RhDocument *document)
{
    return rh_game_file_get_text(rh_game_file_of(document))->id;
}

gboolean rh_test_document_is_starred(RhDocument *document)
{
    return document->data->starred;
}

gboolean rh_test_document_verify(const char *path, const RhGame *const *games, RhFileReport *report,
                                 GError **error)
{
    g_autoptr(RhDocument) document = rh_store_open(path, games, error);
    const RhFileReport found =
        document ? *rh_game_file_get_report(rh_game_file_of(document)) : (RhFileReport){0};

    if (report) {
        *report = found;
        report->damage = NULL;
    }
    return document && (!found.damage || rh_fail(error, RH_ERROR_INVALID, "%s", found.damage));
}
