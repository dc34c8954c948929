/* Takes a page of a client's changes: all of it, or none. */
#include "engine/error.h"
#include "engine/json.h"
#include "progress/paging.h"
#include "server/accounts/cursor.h"
#include "server/accounts/handlers.h"
#include "server/accounts/holdings.h"
#include "server/accounts/users.h"
#include "store/format/format.h"

/* Others wait while a push writes, so the games that are left after this long are sent back. */
#define LONGEST_TURN (2 * G_TIME_SPAN_SECOND)

enum { DRAFT_SECONDS = 7 * RH_SECONDS_A_DAY };

typedef struct {
    RhCopy copy;
    RhCopy base; /* what the text goes on from */
    GString *text;
} Offer;

static void clear_offer(Offer *offer)
{
    if (offer->text)
        g_string_free(offer->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Offer, clear_offer)

static gboolean refuse_no_game(GError **error)
{
    return rh_fail(error, RH_ERROR_INVALID,
                   _("The text is not a saved game, or not the one that its digest names."));
}

static gboolean describe(GString *text, RhCopy *copy, GError **error)
{
    if (text->len > RH_MAX_LOG_BYTES || !rh_copy_identify(text, &copy->id))
        return refuse_no_game(error);
    copy->digest = rh_digest_of(text->str, text->len);
    copy->bytes = text->len;
    return TRUE;
}

static gboolean read_offer(JsonNode *node, Offer *offer, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return rh_fail(error, RH_ERROR_INVALID, _("This must be a JSON object."));

    JsonObject *item = json_node_get_object(node);
    const char *text = rh_json_get_text(item, "text", error);
    gint64 offset = 0;

    if (!text)
        return FALSE;
    offer->text = g_string_new(text);
    if (!json_object_has_member(item, "digest"))
        return describe(offer->text, &offer->copy, error);
    if (!rh_page_read_copy(item, &offer->copy, error) ||
        (json_object_has_member(item, "offset") &&
         !rh_json_get_int(item, "offset", 0, (gint64)offer->copy.bytes, &offset, error)))
        return FALSE;
    offer->base = (RhCopy){.id = offer->copy.id, .bytes = (gsize)offset};
    rh_digest_parse(rh_json_get_text(item, "base", NULL), &offer->base.digest);
    return offer->base.bytes + offer->text->len <= offer->copy.bytes || refuse_no_game(error);
}

static GString *read_draft(RhCall *call, const RhCopy *copy)
{
    g_autoptr(RhRow) row =
        rh_db_query(call->db, "SELECT text FROM drafts WHERE account = ? AND digest = ?",
                    RH_WITH(RH_INT(call->account), RH_TEXT(copy->digest.text)));

    return rh_row_next(row) ? rh_row_string(row, 0) : g_string_new(NULL);
}

/* Those that were given up long ago go too. */
static void drop_draft(RhCall *call, const RhCopy *copy)
{
    RhRow *row = rh_db_query(
        call->db,
        "DELETE FROM drafts WHERE account = ? AND (digest = ? OR at < unixepoch() - ?)"
        " RETURNING length(text)",
        RH_WITH(RH_INT(call->account), RH_TEXT(copy->digest.text), RH_INT(DRAFT_SECONDS)));
    gint64 freed = 0;

    while (rh_row_next(row))
        freed += rh_row_int(row, 0) + RH_ROW_BYTES;
    rh_row_free(row);
    if (freed > 0)
        rh_user_charge(call->db, call->account, -freed);
}

static void keep_draft(RhCall *call, const RhCopy *copy, const GString *text)
{
    drop_draft(call, copy);
    rh_db_run(
        call->db, "INSERT INTO drafts VALUES (?, ?, unixepoch(), ?)",
        RH_WITH(RH_INT(call->account), RH_TEXT(copy->digest.text), RH_BLOB(text->str, text->len)));
    rh_user_charge(call->db, call->account, (gint64)text->len + RH_ROW_BYTES);
}

/* As much of the game as is known, with the offer's text if that follows on. */
static GString *assemble(RhCall *call, const Offer *offer)
{
    GString *text = read_draft(call, &offer->copy);
    GString *base = text->len < offer->base.bytes ? rh_holdings_read(call, &offer->base) : NULL;
    const gsize end = offer->base.bytes + offer->text->len;

    if (base) {
        g_string_free(text, TRUE);
        text = base;
    }
    if (text->len < offer->base.bytes || text->len >= end)
        return text;
    g_string_append_len(g_string_truncate(text, offer->base.bytes), offer->text->str,
                        (gssize)offer->text->len);
    if (end < offer->copy.bytes)
        keep_draft(call, &offer->copy, text);
    return text;
}

static JsonObject *new_state(const char *state)
{
    JsonObject *answer = json_object_new();

    json_object_set_string_member(answer, "state", state);
    return answer;
}

static JsonObject *ask_for_more(gsize offset)
{
    JsonObject *answer = new_state("partial");

    json_object_set_int_member(answer, "offset", (gint64)offset);
    return answer;
}

static JsonObject *say_kept(const RhHeldCopy *held)
{
    JsonObject *answer = new_state("kept");

    json_object_set_int_member(answer, "copy", held->number);
    rh_page_write_copy(answer, &held->copy);
    return answer;
}

static JsonObject *take_offer(RhCall *call, const Offer *offer, GError **error)
{
    RhHeldCopy held;
    const RhFate fate = rh_holdings_find(call, &offer->copy, &held);

    if (fate != RH_FATE_UNKNOWN) {
        drop_draft(call, &offer->copy);
        return fate == RH_FATE_KEPT ? say_kept(&held) : new_state("deleted");
    }

    g_autoptr(GString) text = assemble(call, offer);
    RhCopy found;

    if (text->len < offer->copy.bytes)
        return ask_for_more(text->len);
    drop_draft(call, &offer->copy);
    if (!describe(text, &found, error))
        return NULL;
    if (!g_utf8_validate_len(text->str, text->len, NULL) || found.bytes != offer->copy.bytes ||
        !rh_digest_equal(&found.id, &offer->copy.id) ||
        !rh_digest_equal(&found.digest, &offer->copy.digest)) {
        refuse_no_game(error);
        return NULL;
    }
    held = rh_holdings_add_game(call, &found, text);
    return say_kept(&held);
}

static JsonArray *take_games(RhCall *call, GError **error)
{
    const gint64 deadline = g_get_monotonic_time() + LONGEST_TURN;
    g_autoptr(JsonArray) items = rh_page_get_list(call->body, "games", error);
    g_autoptr(JsonArray) answers = items ? json_array_new() : NULL;

    for (guint i = 0; items && i < json_array_get_length(items); i++) {
        g_auto(Offer) offer = {0};
        JsonObject *answer = NULL;

        if (read_offer(json_array_get_element(items, i), &offer, error))
            answer = i == 0 || g_get_monotonic_time() < deadline ? take_offer(call, &offer, error)
                                                                 : ask_for_more(offer.base.bytes);
        if (!answer)
            return NULL;
        json_array_add_object_element(answers, answer);
    }
    return g_steal_pointer(&answers);
}

static gboolean take_deletions(RhCall *call, GError **error)
{
    g_autoptr(JsonArray) items = rh_page_get_list(call->body, "deleted", error);

    for (guint i = 0; items && i < json_array_get_length(items); i++) {
        RhDigest digest;

        if (!rh_digest_parse(rh_json_node_to_text(json_array_get_element(items, i)), &digest))
            return rh_fail(error, RH_ERROR_INVALID, _("“deleted” must be a list of digests."));
        rh_holdings_delete_game(call, &digest);
    }
    return items != NULL;
}

static JsonArray *take_page(RhCall *call, const RhLedger *results, GError **error)
{
    rh_holdings_add_results(call, results);
    return take_deletions(call, error) ? take_games(call, error) : NULL;
}

void rh_handle_push(RhCall *call)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RhLedger) results = rh_page_read_results(call->body, &error);

    if (!(results ? rh_call_begin(call, RH_DB_WRITE) : rh_call_refuse_request(call, error)))
        return;

    const RhSyncCursor before = rh_sync_cursor_head(call);
    const gint64 bytes = rh_call_count_bytes(call);
    g_autoptr(JsonArray) games = take_page(call, results, &error);
    g_autoptr(JsonObject) answer = rh_call_new_ok();
    RhSyncCursor cursor;

    if (!(games ? rh_call_check_room(call, bytes) : rh_call_refuse_request(call, error)))
        return;
    /* A client that had everything need not be sent its own changes. */
    if (rh_sync_cursor_parse(rh_json_get_text(call->body, "cursor", NULL), &before, &cursor)) {
        if (cursor.seq == before.seq)
            cursor = rh_sync_cursor_head(call);
        rh_sync_cursor_write(&cursor, answer);
    }
    json_object_set_array_member(answer, "games", g_steal_pointer(&games));
    rh_call_answer(call, answer);
}
