/* Adds a game that was played in the browser to an account. */
#include "engine/json.h"
#include "server/accounts/handlers.h"
#include "server/accounts/holdings.h"
#include "server/accounts/replay.h"

static void keep(RhCall *call, const RhDigest *id, const GString *log, const RhLedger *result)
{
    g_autoptr(GString) line = rh_ledger_format(result);
    g_autoptr(JsonObject) answer = rh_call_new_ok();
    const RhCopy copy = {*id, rh_digest_of(log->str, log->len), log->len};
    RhHeldCopy held;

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

    g_autoptr(GString) log = g_string_new(text);
    RhDigest id;

    rh_copy_identify(log, &id);

    g_autoptr(RhLedger) result = rh_replay_count(log, (int)seat, NULL, &error);

    if (result)
        keep(call, &id, log, result);
    else
        rh_call_refuse(call, 400, "BAD_LOG", error->message);
}
