#include "server/accounts/call.h"

#include "engine/json.h"
#include "progress/paging.h"

void rh_call_answer_text(RhCall *call, const char *content_type, char *text)
{
    g_free(call->text);
    call->status = 200;
    call->code = NULL;
    call->text = text;
    call->content_type = content_type;
}

void rh_call_answer(RhCall *call, JsonObject *object)
{
    rh_call_answer_text(call, "application/json", rh_json_object_to_string(object));
}

JsonObject *rh_call_new_ok(void)
{
    JsonObject *object = json_object_new();

    json_object_set_boolean_member(object, "ok", TRUE);
    return object;
}

gboolean rh_call_refuse(RhCall *call, guint status, const char *code, const char *message)
{
    g_free(call->text);
    call->status = status;
    call->code = code;
    call->text = g_strdup(message);
    return FALSE;
}

gboolean rh_call_refuse_token(RhCall *call)
{
    return rh_call_refuse(call, 401, "BAD_TOKEN", _("You are not signed in. Sign in again."));
}

gboolean rh_call_refuse_request(RhCall *call, const GError *error)
{
    return rh_call_refuse(call, 400, "BAD_REQUEST", error->message);
}

const char *rh_call_get_text(RhCall *call, const char *key)
{
    g_autoptr(GError) error = NULL;
    const char *text = rh_json_get_text(call->body, key, &error);

    if (!text)
        rh_call_refuse_request(call, error);
    return text;
}

gboolean rh_call_begin(RhCall *call, RhDbAccess access)
{
    rh_db_begin(call->db, access);
    return rh_db_run(call->db, "SELECT 1 FROM accounts WHERE id = ?",
                     RH_WITH(RH_INT(call->account))) ||
           rh_call_refuse_token(call);
}

gint64 rh_call_count_bytes(RhCall *call)
{
    return rh_db_run(call->db, "SELECT bytes FROM accounts WHERE id = ?",
                     RH_WITH(RH_INT(call->account)));
}

gboolean rh_call_check_room(RhCall *call, gint64 before)
{
    const gint64 after = rh_call_count_bytes(call);

    return after <= before || (guint64)after <= call->context->limits.of[RH_LIMIT_ACCOUNT_BYTES] ||
           rh_call_refuse(call, 507, "LIMIT", NULL);
}

gsize rh_call_page_bytes(RhCall *call)
{
    return MIN(call->context->limits.of[RH_LIMIT_BODY_BYTES], RH_PAGE_BYTES);
}
