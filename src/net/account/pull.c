#include "net/account/pull.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "progress/intake.h"
#include "progress/paging.h"
#include "store/game-file.h"

/* Bounds on a server that never stops sending. */
enum { MOST_GIB = 2, FILE_OVERHEAD = 4096, MOST_COPIES = 500000 };

static gboolean is_whole(const RhCopy *copy, const GString *text)
{
    return text->len == copy->bytes && rh_copy_begins(copy, text);
}

static gboolean is_sound(const GString *text)
{
    g_autoptr(RhDocument) document = rh_store_open_text(text, rh_games(), NULL);

    return document && !rh_game_file_get_report(rh_game_file_of(document))->damage;
}

/* A new file is checked whenever it is opened, but one that is sound must not become damaged. */
static gboolean would_spoil(const RhSyncState *state, const RhCopy *copy, const GString *text)
{
    const GPtrArray *kin = rh_shelf_kin(state->games, &copy->id);

    for (guint i = 0; i < kin->len; i++) {
        const RhShelved *own = kin->pdata[i];

        if (rh_copy_begins(&own->copy, text) && !is_sound(text)) {
            g_autoptr(GString) before = rh_shelf_read(state->games, own);

            return before && is_sound(before);
        }
    }
    return FALSE;
}

/* `text` is whole. */
static gboolean receive(RhSyncState *state, RhIntake *intake, const RhCopy *copy, GString *text,
                        GError **error)
{
    const GPtrArray *kin = rh_shelf_kin(state->games, &copy->id);
    RhDigest id;

    state->received_bytes += text->len + FILE_OVERHEAD;
    if (state->received_bytes > (guint64)MOST_GIB << 30) {
        g_set_error(error, RH_LOGIN_ERROR, RH_LOGIN_ERROR_REFUSED,
                    _("The server sent more than %d GiB of games in one sync."), MOST_GIB);
        return FALSE;
    }
    g_hash_table_add(state->tried, g_strdup(copy->digest.text));
    if (!rh_copy_identify(text, &id) || !rh_digest_equal(&id, &copy->id) ||
        text->len != copy->bytes || would_spoil(state, copy, text)) {
        state->report->left_out++;
        return TRUE;
    }
    for (guint i = 0; i < kin->len; i++) {
        g_autofree char *path =
            rh_shelf_path(state->games, ((const RhShelved *)kin->pdata[i])->name);

        rh_intake_know(intake, &id, path);
    }
    return rh_intake_add(intake, &id, text, error);
}

static gboolean put_in_place(RhSyncState *state, RhIntake *intake, GError **error)
{
    if (!rh_intake_place_new(intake, error))
        return FALSE;

    g_autoptr(GArray) arrivals = rh_intake_finish(intake, RH_INTAKE_SPARE_OPEN);
    RhSyncReport *report = state->report;

    for (guint i = 0; i < arrivals->len; i++) {
        const RhArrival *arrival = &g_array_index(arrivals, RhArrival, i);

        rh_shelf_refresh(state->games, arrival->path);
        report->games_received += arrival->placed;
        if (!arrival->placed)
            g_ptr_array_add(report->in_use, g_strdup(arrival->path));
        else if (arrival->merge == RH_MERGE_GOES_ON)
            g_ptr_array_add(report->brought_on, g_strdup(arrival->path));
        else if (arrival->merge == RH_MERGE_PARTS)
            g_ptr_array_add(report->parted, g_strdup(arrival->path));
    }
    return TRUE;
}

/* The whole copy, if the item brings all of it that no file here has; or NULL. */
static GString *complete(const RhSyncState *state, const RhCopy *copy, JsonObject *item)
{
    const GPtrArray *kin = rh_shelf_kin(state->games, &copy->id);
    const char *news = rh_json_get_text(item, "text", NULL);
    gint64 offset = 0;

    if (!news || !rh_json_get_int(item, "offset", 0, (gint64)copy->bytes, &offset, NULL))
        return NULL;
    for (guint i = 0; i < (offset == 0 ? 1 : kin->len); i++) {
        g_autoptr(GString) text =
            offset == 0 ? g_string_new(NULL) : rh_shelf_read(state->games, kin->pdata[i]);

        if (text && is_whole(copy, g_string_append(g_string_truncate(text, (gsize)offset), news)))
            return g_steal_pointer(&text);
    }
    return NULL;
}

static gboolean take_game(RhSyncState *state, RhIntake *intake, JsonNode *node, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return rh_login_reject_answer(error);

    JsonObject *item = json_node_get_object(node);
    gint64 number = 0;

    /* Offering the file will tell whether it was deleted as it stands here. */
    if (json_object_has_member(item, "deleted") &&
        rh_json_get_int(item, "copy", 0, G_MAXINT64, &number, NULL)) {
        g_hash_table_remove(state->remote, &number);
        return TRUE;
    }

    RhRemoteCopy *remote = rh_sync_state_take_copy(state, item, error);

    if (!remote || rh_sync_state_weigh(state, remote) != RH_REMOTE_MISSING)
        return remote != NULL;

    g_autoptr(GString) text = complete(state, &remote->copy, item);

    return !text || receive(state, intake, &remote->copy, text, error);
}

static gboolean take_page(RhSyncState *state, JsonObject *page, GError **error)
{
    g_autoptr(RhLedger) results = rh_page_read_results(page, NULL);
    g_autoptr(JsonArray) games = rh_page_get_list(page, "games", NULL);
    g_autoptr(RhIntake) intake = rh_intake_new(state->games->folder, RH_SYNC_STAGING);
    const char *cursor = rh_json_get_text(page, "cursor", NULL);
    gint64 page_bytes = 0;

    if (!results || !games || !cursor || g_hash_table_size(state->remote) > MOST_COPIES ||
        !rh_json_get_int(page, "page_bytes", 1, G_MAXINT64, &page_bytes, NULL) ||
        (rh_page_is_set(page, "more") && g_str_equal(cursor, state->cursor)))
        return rh_login_reject_answer(error);
    state->page_bytes = MIN(page_bytes, RH_PAGE_BYTES);
    if ((rh_page_is_set(page, "reset") || !*state->cursor) &&
        !rh_sync_state_forget_server(state, error))
        return FALSE;
    for (guint i = 0; i < json_array_get_length(games); i++) {
        if (!take_game(state, intake, json_array_get_element(games, i), error))
            return FALSE;
    }
    return rh_sync_state_take_results(state, results, error) &&
           put_in_place(state, intake, error) && rh_sync_state_take_cursor(state, page, error) &&
           rh_sync_state_checkpoint(state, error);
}

static JsonObject *ask(RhSyncState *state, const char *path, GError **error)
{
    return rh_login_ask(state->login,
                        &(RhRequest){.path = path, .max_bytes = RH_SYNC_MOST_ANSWER_BYTES},
                        state->cancellable, error);
}

gboolean rh_sync_pull(RhSyncState *state, GError **error)
{
    for (gboolean more = TRUE; more;) {
        g_autofree char *cursor = g_uri_escape_string(state->cursor, NULL, FALSE);
        g_autofree char *path = g_strconcat("api/sync/pull?cursor=", cursor, NULL);
        g_autoptr(JsonObject) page = ask(state, path, error);

        if (!page || !take_page(state, page, error))
            return FALSE;
        more = rh_page_is_set(page, "more");
    }
    return TRUE;
}

/* Adds the server's text to `text`, until that is as long as the copy. */
static gboolean fetch_rest(RhSyncState *state, const RhCopy *copy, GString *text, GError **error)
{
    while (text->len < copy->bytes) {
        g_autofree char *path = g_strdup_printf("api/sync/game?digest=%s&offset=%" G_GSIZE_FORMAT,
                                                copy->digest.text, text->len);
        g_autoptr(JsonObject) answer = ask(state, path, error);
        const char *piece = answer ? rh_json_get_text(answer, "text", NULL) : NULL;

        if (!answer)
            return FALSE;
        if (!piece || !*piece)
            return rh_login_reject_answer(error);
        g_string_append(text, piece);
    }
    return TRUE;
}

/* The text of a file here that the copy may go on from, or NULL. */
static GString *guess_start(const RhSyncState *state, const RhCopy *copy)
{
    const GPtrArray *kin = rh_shelf_kin(state->games, &copy->id);

    for (guint i = 0; i < kin->len; i++) {
        if (((const RhShelved *)kin->pdata[i])->copy.bytes < copy->bytes)
            return rh_shelf_read(state->games, kin->pdata[i]);
    }
    return NULL;
}

static gboolean fetch(RhSyncState *state, const RhCopy *copy, GError **error)
{
    g_autoptr(RhIntake) intake = rh_intake_new(state->games->folder, RH_SYNC_STAGING);
    g_autoptr(GString) text = guess_start(state, copy);
    g_autoptr(GError) failure = NULL;

    /* A wrong guess may even be refused, if it ends inside a character of the other copy. */
    if (!text)
        text = g_string_new(NULL);
    else if (!fetch_rest(state, copy, text, &failure) &&
             g_error_matches(failure, RH_LOGIN_ERROR, RH_LOGIN_ERROR_REFUSED))
        g_clear_error(&failure);
    if (!failure && !is_whole(copy, text))
        fetch_rest(state, copy, g_string_truncate(text, 0), &failure);
    /* It has gone on or been deleted meanwhile, as the next sync will hear. */
    if (g_error_matches(failure, RH_LOGIN_ERROR, RH_LOGIN_ERROR_NOT_FOUND))
        return TRUE;
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (!is_whole(copy, text)) {
        state->report->left_out++;
        return TRUE;
    }
    return receive(state, intake, copy, text, error) && put_in_place(state, intake, error);
}

gboolean rh_sync_fetch_missing(RhSyncState *state, GError **error)
{
    RhRemoteCopy *remote = NULL;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, state->remote);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&remote)) {
        if (rh_sync_state_weigh(state, remote) != RH_REMOTE_MISSING ||
            !g_hash_table_add(state->tried, g_strdup(remote->copy.digest.text)))
            continue;
        if (!fetch(state, &remote->copy, error))
            return FALSE;
        rh_sync_state_weigh(state, remote);
    }
    return TRUE;
}
