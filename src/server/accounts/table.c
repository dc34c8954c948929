/* Adds a game that was played in the browser to an account. */
#include "engine/json.h"
#include "server/accounts/handlers.h"
#include "server/accounts/holdings.h"
#include "server/accounts/replay.h"

static void keep(RhCall *call, GString *log, const RhLedger *result)
{
    g_autoptr(GString) line = rh_ledger_format(result);
    g_autoptr(JsonObject) answer = rh_call_new_ok();
    RhHeldCopy held;
    RhCopy copy;

    rh_copy_identify(log, &copy.id);
    copy.digest = rh_digest_of(log->str, log->len);
    copy.bytes = log->len;
    if (!rh_call_begin(call, RH_DB_WRITE))
        return;

    const gint64 bytes = rh_call_count_bytes(call);

    rh_holdings_add_results(call, result);
    if (rh_holdings_find(call, &copy, &held) == RH_FATE_UNKNOWN)
        rh_holdings_add_game(call, &copy, log);
    json_object_set_member(answer, "result", rh_json_parse(line->str, -1, NULL));
    if (rh_call_check_room(call, bytes))
        rh_call_answer(call, answer);
}

void rh_handle_table(RhCall *call)
{
    g_autoptr(GError) error = NULL;
    const char *text = rh_json_get_text(call->body, "log", &error);
    gint64 seat = 0;

    if (!text || !rh_json_get_int(call->body, "seat", 0, RH_MAX_SEATS - 1, &seat, &error)) {
        rh_call_refuse_request(call, error);
        return;
    }

    g_autoptr(GString) log = rh_replay_take_seat(text, (int)seat, &error);
    g_autoptr(RhLedger) result = log ? rh_replay_count(log, &error) : NULL;

    if (result)
        keep(call, log, result);
    else
        rh_call_refuse(call, 400, "BAD_LOG", error->message);
}
