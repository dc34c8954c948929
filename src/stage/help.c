#include "stage/help.h"

static GCancellable *renew(GCancellable **request)
{
    g_cancellable_cancel(*request);
    g_clear_object(request);
    return *request = g_cancellable_new();
}

static gboolean was_withdrawn(GAsyncResult *result)
{
    return g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)));
}

/* ---- Hints ---- */

static void let_go(RhSitting *sitting)
{
    g_auto(RhResponse) response = rh_response_none(&sitting->situation);

    if (sitting->situation.can_act && sitting->controller->cancel)
        sitting->controller->cancel(&sitting->situation, &response);
    rh_sitting_select(sitting, &response.selection, -1);
}

static void hint_found_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhSitting *sitting = data;

    if (was_withdrawn(result))
        return;
    g_clear_object(&sitting->hint.request);
    sitting->news.due = TRUE;
    if (!rh_client_hint_finish(result, &sitting->situation.hint, &sitting->hint.reason))
        return;
    sitting->hint.shown = TRUE;
    let_go(sitting);
    rh_sitting_redraw(sitting);
}

void rh_help_ask_hint(RhSitting *sitting)
{
    RhHint *hint = &sitting->hint;

    if (!sitting->situation.can_act || !sitting->situation.status.can_ask || hint->request ||
        (hint->shown && !hint->reason.has_more))
        return;
    hint->grade = hint->shown ? hint->grade + 1 : 0;
    rh_client_ask_hint(sitting->client, hint->grade, renew(&hint->request), hint_found_cb, sitting);
}

void rh_help_play_hint(RhSitting *sitting)
{
    g_auto(RhResponse) response = rh_response_none(&sitting->situation);

    rh_actions_extend(&response.actions, &sitting->situation.hint);
    if (sitting->situation.can_act && response.actions.len > 0)
        rh_sitting_play(sitting, &response);
}

/* ---- Verdicts ---- */

static gboolean take_verdict(RhSitting *sitting, GAsyncResult *result, RhWinnability *found)
{
    if (was_withdrawn(result))
        return FALSE;
    g_clear_object(&sitting->verdict.request);
    if (!rh_client_verdict_finish(result, found))
        return FALSE;
    sitting->situation.verdict = (RhLiveVerdict){TRUE, found->status};
    sitting->news.due = TRUE;
    return TRUE;
}

static void judged_cb(GObject *client, GAsyncResult *result, gpointer sitting)
{
    take_verdict(sitting, result, &(RhWinnability){0});
}

static void ask_verdict(RhSitting *sitting, gboolean find_last, GAsyncReadyCallback callback)
{
    sitting->verdict.due = FALSE;
    rh_client_ask_verdict(sitting->client, find_last, renew(&sitting->verdict.request), callback,
                          sitting);
}

void rh_help_ask_verdict(RhSitting *sitting)
{
    if (sitting->verdict.request)
        sitting->situation.verdict.overdue = sitting->news.due = TRUE;
    else if (sitting->situation.can_act)
        ask_verdict(sitting, FALSE, judged_cb);
}

static void found_last_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhSitting *sitting = data;
    RhWinnability found;

    /* A move that has been sent since shows that the player thought better of it. */
    if (!take_verdict(sitting, result, &found) || sitting->unanswered)
        return;

    g_autofree char *text = sitting->controller->tell_going_back(
        found.status, sitting->situation.status.head - found.last_winnable);

    rh_sitting_say(sitting, RH_VOICE_REMARK, text);
    if (found.status == RH_WINNABILITY_NO_LONGER)
        rh_sitting_go_back(sitting, found.last_winnable);
}

void rh_help_go_back_to_winnable(RhSitting *sitting)
{
    ask_verdict(sitting, TRUE, found_last_cb);
}
