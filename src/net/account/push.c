#include "net/account/push.h"

#include "engine/json.h"
#include "engine/language.h"
#include "progress/paging.h"
#include "store/files.h"

#include <errno.h>

enum { ITEM_OVERHEAD = sizeof "\"\",", MOST_SETBACKS = 5 };

static gsize room_of_page(const RhSyncState *state)
{
    /* Below that nothing fits, and the server's refusal will name its limit. */
    return MAX(state->page_bytes, 3 * RH_PAGE_OVERHEAD) - RH_PAGE_OVERHEAD;
}

/* Takes the list. */
static JsonObject *send_page(RhSyncState *state, const char *key, JsonArray *list, GError **error)
{
    g_autoptr(JsonObject) page = json_object_new();

    json_object_set_string_member(page, "cursor", state->cursor);
    json_object_set_array_member(page, key, list);

    g_autoptr(JsonObject) answer =
        rh_login_ask(state->login, &(RhRequest){.path = "api/sync/push", .body = page},
                     state->cancellable, error);

    if (!answer)
        return NULL;
    if (json_object_has_member(answer, "cursor"))
        return rh_sync_state_take_cursor(state, answer, error) ? g_steal_pointer(&answer) : NULL;
    g_set_error_literal(error, RH_LOGIN_ERROR, RH_LOGIN_ERROR_LATER,
                        _("The server’s data was restored meanwhile. Sync again."));
    return NULL;
}

static gboolean send_deletions(RhSyncState *state, RhRemoteCopy *const *remotes, guint count,
                               GError **error)
{
    JsonArray *digests = json_array_new();

    for (guint i = 0; i < count; i++)
        json_array_add_string_element(digests, remotes[i]->copy.digest.text);

    g_autoptr(JsonObject) answer = send_page(state, "deleted", digests, error);

    for (guint i = 0; answer && i < count; i++) {
        state->report->deletions_sent++;
        g_hash_table_remove(state->remote, &remotes[i]->number);
    }
    return answer != NULL;
}

gboolean rh_sync_push_deletions(RhSyncState *state, GError **error)
{
    const guint most = (guint)room_of_page(state) / (RH_DIGEST_DIGITS + ITEM_OVERHEAD);
    g_autoptr(GPtrArray) deleted = g_ptr_array_new();
    RhRemoteCopy *remote = NULL;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, state->remote);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&remote)) {
        if (rh_sync_state_weigh(state, remote) == RH_REMOTE_DELETED) {
            g_ptr_array_add(deleted, remote);
            g_hash_table_add(state->buried, g_strdup(remote->copy.digest.text));
        }
    }
    /* First, so that a game that is put back is known for one, however this ends. */
    if (deleted->len > 0 && !rh_sync_state_save(state, error))
        return FALSE;
    for (guint first = 0; first < deleted->len; first += most) {
        if (!send_deletions(state, (RhRemoteCopy **)deleted->pdata + first,
                            MIN(most, deleted->len - first), error))
            return FALSE;
    }
    return TRUE;
}

/* Sends a page of the entries from `*next` on. One that no page could hold is passed over. */
static gboolean send_results(RhSyncState *state, const RhLedger *unsent, guint *next,
                             GError **error)
{
    g_autoptr(JsonArray) list = json_array_new();
    g_autoptr(GString) lines = g_string_new(NULL);

    for (gsize room = room_of_page(state); *next < unsent->entries->len; ++*next) {
        const gsize start = lines->len;

        rh_entry_write(rh_ledger_entry(unsent, *next), lines);

        const gsize length = lines->len - start;

        if (rh_page_spend(&room, ITEM_OVERHEAD) &&
            rh_page_fit(&room, lines->str + start, length) == length) {
            g_autofree char *line = g_strndup(lines->str + start, length - 1);

            json_array_add_string_element(list, line);
            continue;
        }
        g_string_truncate(lines, start);
        *next += start == 0;
        break;
    }
    if (lines->len == 0)
        return TRUE;

    g_autoptr(JsonObject) answer = send_page(state, "results", g_steal_pointer(&list), error);
    g_autoptr(RhLedger) sent = rh_ledger_parse(g_steal_pointer(&lines));

    state->report->results_sent += answer ? rh_ledger_count(sent, RH_ENTRY_RESULT) : 0;
    return answer && rh_sync_state_take_results(state, sent, error) &&
           rh_sync_state_checkpoint(state, error);
}

gboolean rh_sync_push_results(RhSyncState *state, GError **error)
{
    g_autoptr(RhLedger) unsent = rh_sync_state_find_unsent(state, error);

    for (guint next = 0; unsent && next < unsent->entries->len;) {
        if (!send_results(state, unsent, &next, error))
            return FALSE;
    }
    if (unsent)
        rh_sync_state_note_all_sent(state);
    return unsent != NULL;
}

typedef struct {
    const RhShelved *file;
    RhCopy base;     /* the server's copy that it goes on from; zeroed if none is known */
    gboolean wanted; /* until then, it is only named */
    gsize offset;
    guint setbacks;
    GString *text; /* while it is being sent */
} Offer;

static void free_offer(gpointer data)
{
    Offer *offer = data;

    if (offer->text)
        g_string_free(offer->text, TRUE);
    g_free(offer);
}

static GQueue list_offers(RhSyncState *state)
{
    g_autoptr(GHashTable) bases = g_hash_table_new(g_str_hash, g_str_equal);
    const RhShelved *file = NULL;
    RhRemoteCopy *remote = NULL;
    GQueue offers = G_QUEUE_INIT;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, state->remote);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&remote)) {
        if (rh_sync_state_weigh(state, remote) == RH_REMOTE_HELD)
            g_hash_table_insert(bases, remote->holder, &remote->copy);
    }
    g_hash_table_iter_init(&iter, state->games->by_name);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&file)) {
        const RhCopy *base = g_hash_table_lookup(bases, file->name);

        if (!file->is_game || (base && base->bytes == file->copy.bytes) ||
            rh_shelf_find_cover(state->games, &file->copy) != file ||
            !g_hash_table_add(state->tried, g_strdup(file->copy.digest.text)))
            continue;

        const Offer offer = {file, base ? *base : (RhCopy){.bytes = 0}, base != NULL,
                             base ? base->bytes : 0};

        g_queue_push_tail(&offers, g_memdup2(&offer, sizeof offer));
    }
    return offers;
}

/* NULL if it must wait for the next page. Only the first on a page is cut to fit. */
static JsonObject *write_offer(const Offer *offer, gboolean is_first, gsize *room)
{
    const char *rest = offer->wanted ? offer->text->str + offer->offset : "";
    const gsize length = offer->wanted ? offer->text->len - offer->offset : 0;

    if (!rh_page_spend(room, RH_PAGE_OVERHEAD))
        return NULL;

    const gsize fitting = rh_page_fit(room, rest, length);

    if (fitting < length && !is_first)
        return NULL;

    JsonObject *item = json_object_new();

    rh_page_write_copy(item, &offer->file->copy);
    if (offer->offset > 0 && offer->offset == offer->base.bytes)
        json_object_set_string_member(item, "base", offer->base.digest.text);
    rh_page_write_piece(item, offer->offset, rest, fitting);
    return item;
}

/* Moves as many offers to `sent` as fit a page. One whose file has gone is dropped. */
static JsonArray *fill_page(RhSyncState *state, GQueue *offers, GPtrArray *sent)
{
    JsonArray *items = json_array_new();
    gsize room = room_of_page(state);

    for (Offer *offer; (offer = g_queue_peek_head(offers));) {
        if (offer->wanted && !offer->text)
            offer->text = rh_shelf_read(state->games, offer->file);
        if (offer->wanted && !offer->text) {
            free_offer(g_queue_pop_head(offers));
            continue;
        }

        JsonObject *item = write_offer(offer, sent->len == 0, &room);

        if (!item)
            break;
        json_array_add_object_element(items, item);
        g_ptr_array_add(sent, g_queue_pop_head(offers));
    }
    return items;
}

/* A game that the player has put back gets a record that says nothing. It then goes on from the
 * copy that was deleted, and so returns everywhere. */
static gboolean revive(RhSyncState *state, const char *path, GString *text, GError **error)
{
    g_string_append(text, "{\"type\":\"time\"}\n");
    g_hash_table_add(state->buried, g_strdup(rh_digest_of(text->str, text->len).text));
    g_ptr_array_add(state->report->brought_on, g_strdup(path));
    return rh_sync_state_save(state, error) && rh_file_replace(path, text->str, text->len, error);
}

static gboolean move_to_trash(RhSyncState *state, const char *path, const RhShelved *file,
                              GError **error)
{
    g_autofree char *trashed = rh_file_move_into(path, state->trash->folder, file->name, error);

    if (!trashed)
        return FALSE;
    rh_shelf_refresh(state->trash, trashed);
    state->report->trashed++;
    return TRUE;
}

/* Frees `file`. One that has been played on since the scan is left for the next sync. */
static gboolean follow_deletion(RhSyncState *state, const RhShelved *file, GError **error)
{
    g_autofree char *path = rh_shelf_path(state->games, file->name);
    int failure = 0;
    g_autoptr(RhLockedFile) lock = rh_locked_file_open(path, &failure);
    g_autoptr(GString) text = NULL;
    RhDigest unused;

    if (failure == EWOULDBLOCK) {
        g_ptr_array_add(state->report->in_use, g_steal_pointer(&path));
        return TRUE;
    }
    rh_copy_read(path, &text, &unused, NULL);
    if (!text || text->len != file->copy.bytes)
        return TRUE;

    const gboolean done = g_hash_table_contains(state->buried, file->copy.digest.text)
                              ? revive(state, path, text, error)
                              : move_to_trash(state, path, file, error);

    /* Another file may be the same. */
    g_hash_table_remove(state->tried, file->copy.digest.text);
    rh_shelf_refresh(state->games, path);
    return done;
}

static gboolean take_request_for_more(Offer *offer, JsonObject *answer, gboolean was_first,
                                      GError **error)
{
    gint64 offset = 0;

    if (!rh_json_get_int(answer, "offset", 0, (gint64)offer->file->copy.bytes - 1, &offset, NULL))
        return rh_login_reject_answer(error);
    offer->setbacks += was_first && offer->wanted && (gsize)offset <= offer->offset;
    offer->wanted = TRUE;
    offer->offset = (gsize)offset;
    return offer->setbacks < MOST_SETBACKS || rh_login_reject_answer(error);
}

static gboolean take_kept(RhSyncState *state, const Offer *offer, JsonObject *answer,
                          GError **error)
{
    RhRemoteCopy *remote = rh_sync_state_take_copy(state, answer, error);

    if (!remote)
        return FALSE;
    state->report->games_sent += offer->wanted;
    rh_sync_state_weigh(state, remote);
    return TRUE;
}

/* An offer that is not done goes back to the front of the queue. */
static gboolean take_answer(RhSyncState *state, GQueue *offers, GPtrArray *sent, guint index,
                            JsonNode *node, GError **error)
{
    JsonObject *answer = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    const char *word = answer ? rh_json_get_text(answer, "state", NULL) : NULL;
    Offer *offer = sent->pdata[index];

    if (g_strcmp0(word, "kept") == 0)
        return take_kept(state, offer, answer, error);
    if (g_strcmp0(word, "deleted") == 0)
        return follow_deletion(state, offer->file, error);
    if (g_strcmp0(word, "partial") != 0)
        return rh_login_reject_answer(error);
    g_queue_push_head(offers, g_ptr_array_steal_index(sent, index));
    return take_request_for_more(offer, answer, index == 0, error);
}

static gboolean send_games(RhSyncState *state, GQueue *offers, GError **error)
{
    g_autoptr(GPtrArray) sent = g_ptr_array_new_with_free_func(free_offer);
    g_autoptr(JsonArray) items = fill_page(state, offers, sent);

    if (sent->len == 0)
        return TRUE;

    g_autoptr(JsonObject) page = send_page(state, "games", g_steal_pointer(&items), error);
    JsonArray *answers = page ? rh_json_get_array(page, "games", NULL) : NULL;

    if (!page)
        return FALSE;
    if (!answers || json_array_get_length(answers) != sent->len)
        return rh_login_reject_answer(error);
    for (guint i = sent->len; i > 0; i--) {
        if (!take_answer(state, offers, sent, i - 1, json_array_get_element(answers, i - 1), error))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_sync_push_games(RhSyncState *state, gboolean *offered, GError **error)
{
    GQueue offers = list_offers(state);
    gboolean sound = TRUE;

    *offered = offers.length > 0;
    while (sound && offers.length > 0) {
        g_autofree char *cursor = g_strdup(state->cursor);

        sound = send_games(state, &offers, error);
        /* The cursor must not pass changes of ours that were not noted. */
        if (!sound) {
            g_free(state->cursor);
            state->cursor = g_steal_pointer(&cursor);
        }
        sound = sound && rh_sync_state_checkpoint(state, error);
    }
    g_queue_clear_full(&offers, free_offer);
    return sound;
}
