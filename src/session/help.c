#include "session/help.h"

#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "session/jobs.h"
#include "session/messages.h"
#include "session/winnability.h"

enum { HIGHEST_GRADE = 100000 };

/* What is found with every card known would tell one seat of the others' hands. */
static gboolean check_fair(const RhGuest *guest, gboolean sees_all, JsonObject *request,
                           RhRefusal *why)
{
    if (!rh_guest_is_up_to_date(guest, request, why))
        return FALSE;
    return (rh_guest_get_status(guest).can_ask &&
            (!sees_all || rh_document_get_seat_count(guest->document) == 1)) ||
           rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("This game is played without that help."));
}

static GCancellable *begin(RhGuest *guest, RhAskedKind kind, const char *id)
{
    rh_guest_drop_request(guest, kind);
    guest->requests[kind] = (RhAsked){g_strdup(id), g_cancellable_new()};
    return guest->requests[kind].work;
}

/* The start of its answer. */
static JsonObject *end(RhGuest *guest, RhAskedKind kind)
{
    g_autofree char *id = g_steal_pointer(&guest->requests[kind].id);

    g_clear_object(&guest->requests[kind].work);
    return rh_message_new("ack", id);
}

static void find_hint(const RhSetup *setup, RhState *state, RhSearch *search, gpointer unused,
                      RhAnswer *answer)
{
    rh_game_hint(setup->game, state, search, &answer->actions, &answer->reason);
}

static void hint_found_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_auto(RhAnswer) hint = {0};

    /* Whoever dropped the request has said so, and the guest may be gone. */
    if (!rh_job_finish(result, &hint, NULL))
        return;

    RhGuest *guest = data;
    RhDocument *document = guest->document;
    g_autoptr(JsonObject) answer = end(guest, RH_ASKED_HINT);

    json_object_set_array_member(
        answer, "actions",
        rh_message_write_line(rh_document_get_game(document),
                              rh_head_get_state(rh_document_head(document)), hint.actions.items,
                              hint.actions.len));
    json_object_set_object_member(answer, "reason", rh_message_write_remark(&hint.reason));
    if (hint.actions.len > 0 || hint.reason.title[0])
        rh_document_record_help(document, RH_HELP_HINT);
    rh_link_send(guest->link, answer);
}

gboolean rh_help_with_hint(RhGuest *guest, const char *id, JsonObject *request, RhRefusal *why)
{
    const RhJob job = {.run = find_hint,
                       .grade = rh_message_number(request, "grade", 0, HIGHEST_GRADE, 0)};

    if (!check_fair(guest, !rh_document_get_game(guest->document)->adviser, request, why))
        return FALSE;
    if (!rh_guest_get_status(guest).may_act)
        return rh_refuse(why, RH_REFUSAL_NOT_YOUR_TURN, _("It is not your turn."));
    rh_job_run_async(guest->document, &job, begin(guest, RH_ASKED_HINT, id), hint_found_cb, guest);
    return TRUE;
}

static void verdict_found_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhWinnability verdict;

    if (!rh_winnability_assess_finish(result, &verdict, NULL))
        return;

    RhGuest *guest = data;
    g_autoptr(JsonObject) answer = end(guest, RH_ASKED_VERDICT);

    json_object_set_string_member(answer, "verdict", rh_winnability_names[verdict.status]);
    json_object_set_int_member(answer, "last_winnable", verdict.last_winnable);
    json_object_set_boolean_member(answer, "exact", verdict.exact);
    rh_link_send(guest->link, answer);
}

gboolean rh_help_with_verdict(RhGuest *guest, const char *id, JsonObject *request, RhRefusal *why)
{
    if (!check_fair(guest, TRUE, request, why))
        return FALSE;

    const gboolean find_last = rh_message_flag(request, "find_last");
    g_autoptr(RhLine) line =
        rh_document_copy_line(guest->document, rh_document_get_trying(guest->document));

    if (find_last)
        rh_document_record_help(guest->document, RH_HELP_HINT);
    rh_winnability_assess_async(line, find_last, begin(guest, RH_ASKED_VERDICT, id),
                                verdict_found_cb, guest);
    return TRUE;
}
