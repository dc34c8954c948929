#include "net/account/state.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "progress/paging.h"
#include "store/files.h"

#include <errno.h>
#include <glib/gstdio.h>

#define REMOTE_VARIANT "(xsstay)"
/* The cursor; the ledger's stamp; the server's copies; the buried; the library; the trash. */
#define STATE_VARIANT "(s(ttx)a" REMOTE_VARIANT "as" RH_SHELF_VARIANT RH_SHELF_VARIANT ")"

enum { CURSOR, LEDGER_SENT, REMOTE, BURIED, GAMES, TRASH };
enum { MOST_STATE_MIB = 256, LONGEST_CURSOR = 256 };

static char *path_of(const RhSyncState *self, const char *name)
{
    return g_build_filename(self->folder, name, NULL);
}

static gboolean lock_folder(RhSyncState *self, GError **error)
{
    g_autofree char *folder = path_of(self, "sync");
    g_autofree char *path = path_of(self, "sync/lock");
    g_autoptr(GString) nothing = g_string_new(NULL);
    int failure = rh_disk_make_folder(folder);

    if (failure == 0)
        self->lock = rh_disk_is_taken(path) ? rh_locked_file_open(path, &failure)
                                            : rh_locked_file_create(path, nothing, &failure);
    if (self->lock)
        return TRUE;
    if (failure != EWOULDBLOCK && failure != EEXIST)
        return rh_file_fail(failure, error);
    g_set_error_literal(error, RH_LOGIN_ERROR, RH_LOGIN_ERROR_LATER,
                        _("Another program is syncing these games."));
    return FALSE;
}

/* Any bytes are some value of the type, and a damaged one is empty. */
static GVariant *read_saved(const RhSyncState *self)
{
    g_autofree char *path = path_of(self, "sync/state");
    GString *text = rh_file_read(path, MOST_STATE_MIB, NULL);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text ? text : g_string_new(NULL));

    return g_variant_ref_sink(
        g_variant_new_from_bytes(G_VARIANT_TYPE(STATE_VARIANT), bytes, FALSE));
}

static void free_remote(gpointer data)
{
    g_free(((RhRemoteCopy *)data)->holder);
    g_free(data);
}

static RhRemoteCopy *put_remote(RhSyncState *self, const RhRemoteCopy *value)
{
    RhRemoteCopy *remote = g_memdup2(value, sizeof *value);

    g_hash_table_replace(self->remote, &remote->number, remote);
    return remote;
}

static void recall(RhSyncState *self)
{
    g_autoptr(GVariantIter) remotes = NULL;
    g_autoptr(GVariantIter) buried = NULL;
    const char *id = NULL, *digest = NULL, *holder = NULL;
    RhRemoteCopy remote = {0};
    guint64 bytes = 0;

    g_variant_get_child(self->saved, CURSOR, "s", &self->cursor);
    g_variant_get_child(self->saved, LEDGER_SENT, "(ttx)", &self->ledger_sent.inode,
                        &self->ledger_sent.size, &self->ledger_sent.modified_ns);
    g_variant_get_child(self->saved, REMOTE, "a" REMOTE_VARIANT, &remotes);
    g_variant_get_child(self->saved, BURIED, "as", &buried);
    while (g_variant_iter_next(remotes, "(x&s&st^&ay)", &remote.number, &id, &digest, &bytes,
                               &holder)) {
        remote.copy.bytes = bytes;
        /* A library whose whole folder has gone was lost, and not deleted game by game. */
        if (rh_digest_parse(id, &remote.copy.id) && rh_digest_parse(digest, &remote.copy.digest))
            put_remote(self, &remote)->holder =
                *holder && self->is_same_library ? g_strdup(holder) : NULL;
    }
    while (g_variant_iter_next(buried, "&s", &digest))
        g_hash_table_add(self->buried, g_strdup(digest));
}

static RhShelf *scan(RhSyncState *self, const char *name, gsize member, GError **error)
{
    g_autofree char *folder = path_of(self, name);
    g_autoptr(GVariant) remembered = g_variant_get_child_value(self->saved, member);

    return rh_shelf_scan(folder, remembered, self->cancellable, error);
}

static void bury(RhSyncState *self, const RhCopy *copy)
{
    if (!rh_shelf_find_cover(self->games, copy))
        g_hash_table_add(self->buried, g_strdup(copy->digest.text));
}

void rh_sync_state_bury_trash(RhSyncState *self)
{
    const RhShelved *each = NULL;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, self->trash->by_name);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&each)) {
        if (each->is_game)
            bury(self, &each->copy);
    }
}

/* Those that have left the library for anywhere but the trash. */
static void bury_vanished(RhSyncState *self)
{
    g_autoptr(GVariant) remembered = g_variant_get_child_value(self->saved, GAMES);
    g_autoptr(GArray) gone = rh_shelf_list_gone(self->games, remembered);

    for (guint i = 0; self->is_same_library && i < gone->len; i++)
        bury(self, &g_array_index(gone, RhCopy, i));
}

/* What a sync that was killed had set aside. */
static void sweep_staging(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_str_has_prefix(name, RH_SYNC_STAGING))
            continue;

        g_autofree char *staging = g_build_filename(folder, name, NULL);
        g_autoptr(GDir) inner = g_dir_open(staging, 0, NULL);

        for (const char *file; inner && (file = g_dir_read_name(inner));) {
            g_autofree char *path = g_build_filename(staging, file, NULL);

            g_unlink(path);
        }
        g_rmdir(staging);
    }
}

RhSyncState *rh_sync_state_open(const char *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(RhSyncState) self = g_new(RhSyncState, 1);

    *self = (RhSyncState){
        .cancellable = cancellable,
        .page_bytes = RH_PAGE_BYTES,
        .remote = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_remote),
        .buried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .folder = g_canonicalize_filename(folder, NULL),
    };
    if (!lock_folder(self, error))
        return NULL;

    g_autofree char *mark = path_of(self, "games/.synced");

    self->is_same_library = rh_disk_is_taken(mark);
    self->saved = read_saved(self);
    self->games = scan(self, "games", GAMES, error);
    self->trash = self->games ? scan(self, "trash", TRASH, error) : NULL;
    if (!self->trash)
        return NULL;
    sweep_staging(self->games->folder);
    recall(self);
    bury_vanished(self);
    rh_sync_state_bury_trash(self);
    if (!rh_sync_state_save(self, error) ||
        (!self->is_same_library && !rh_file_keep(mark, "", error)))
        return NULL;
    return g_steal_pointer(&self);
}

void rh_sync_state_free(RhSyncState *self)
{
    g_clear_pointer(&self->games, rh_shelf_free);
    g_clear_pointer(&self->trash, rh_shelf_free);
    g_free(self->cursor);
    g_hash_table_unref(self->remote);
    g_hash_table_unref(self->buried);
    g_hash_table_unref(self->tried);
    g_free(self->folder);
    g_clear_pointer(&self->ledger, rh_ledger_free);
    g_clear_pointer(&self->known, rh_ledger_free);
    g_clear_pointer(&self->saved, g_variant_unref);
    g_clear_pointer(&self->lock, rh_locked_file_close);
    g_free(self);
}

static GVariant *to_variant(const RhSyncState *self)
{
    GVariantBuilder remotes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" REMOTE_VARIANT));
    g_autofree const char **buried =
        (const char **)g_hash_table_get_keys_as_array(self->buried, NULL);
    const RhRemoteCopy *each = NULL;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, self->remote);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&each))
        g_variant_builder_add(&remotes, "(xsst^ay)", each->number, each->copy.id.text,
                              each->copy.digest.text, (guint64)each->copy.bytes,
                              each->holder ? each->holder : "");
    return g_variant_ref_sink(
        g_variant_new("(s(ttx)a" REMOTE_VARIANT "^as@*@*)", self->cursor, self->ledger_sent.inode,
                      self->ledger_sent.size, self->ledger_sent.modified_ns, &remotes, buried,
                      rh_shelf_to_variant(self->games), rh_shelf_to_variant(self->trash)));
}

gboolean rh_sync_state_save(RhSyncState *self, GError **error)
{
    g_autofree char *path = path_of(self, "sync/state");
    g_autoptr(GVariant) now = to_variant(self);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(now);
    g_autoptr(GBytes) before = g_variant_get_data_as_bytes(self->saved);

    if (!g_bytes_equal(bytes, before) &&
        !rh_file_replace(path, g_variant_get_data(now), g_variant_get_size(now), error))
        return FALSE;
    g_variant_unref(self->saved);
    self->saved = g_steal_pointer(&now);
    self->saved_at = g_get_monotonic_time();
    return TRUE;
}

gboolean rh_sync_state_checkpoint(RhSyncState *self, GError **error)
{
    return g_get_monotonic_time() - self->saved_at < G_TIME_SPAN_SECOND ||
           rh_sync_state_save(self, error);
}

gboolean rh_sync_state_forget_server(RhSyncState *self, GError **error)
{
    g_autofree char *path = path_of(self, "sync/sent.jsonl");

    g_hash_table_remove_all(self->remote);
    g_clear_pointer(&self->ledger, rh_ledger_free);
    g_clear_pointer(&self->known, rh_ledger_free);
    self->ledger_sent = (RhFileStamp){0};
    *self->cursor = '\0';
    return rh_sync_state_save(self, error) &&
           (g_unlink(path) == 0 || errno == ENOENT || rh_file_fail(errno, error));
}

gboolean rh_sync_state_take_cursor(RhSyncState *self, JsonObject *answer, GError **error)
{
    const char *cursor = rh_json_get_text(answer, "cursor", NULL);

    if (!cursor || !*cursor || strlen(cursor) > LONGEST_CURSOR)
        return rh_login_reject_answer(error);
    g_free(self->cursor);
    self->cursor = g_strdup(cursor);
    return TRUE;
}

RhRemoteCopy *rh_sync_state_take_copy(RhSyncState *self, JsonObject *item, GError **error)
{
    RhRemoteCopy remote = {0};

    if (!rh_json_get_int(item, "copy", 0, G_MAXINT64, &remote.number, NULL) ||
        !rh_page_read_copy(item, &remote.copy, NULL)) {
        rh_login_reject_answer(error);
        return NULL;
    }

    RhRemoteCopy *known = g_hash_table_lookup(self->remote, &remote.number);

    return known && rh_digest_equal(&known->copy.digest, &remote.copy.digest)
               ? known
               : put_remote(self, &remote);
}

static RhRemoteStanding weigh_uncovered(const RhSyncState *self, const RhRemoteCopy *remote)
{
    if (g_hash_table_contains(self->buried, remote->copy.digest.text) ||
        rh_shelf_find_cover(self->trash, &remote->copy))
        return RH_REMOTE_DELETED;
    if (!remote->holder)
        return RH_REMOTE_MISSING;

    g_autofree char *path = rh_shelf_path(self->games, remote->holder);
    g_autoptr(GString) text = NULL;
    RhFileStamp stamp;
    RhDigest unused;

    if (rh_disk_stamp(path, &stamp) == ENOENT && !rh_disk_is_taken(path))
        return RH_REMOTE_DELETED;
    return rh_copy_read(path, &text, &unused, NULL) ? RH_REMOTE_MISSING : RH_REMOTE_UNKNOWN;
}

RhRemoteStanding rh_sync_state_weigh(RhSyncState *self, RhRemoteCopy *remote)
{
    const RhShelved *cover = rh_shelf_find_cover(self->games, &remote->copy);

    if (!cover)
        return weigh_uncovered(self, remote);
    g_free(remote->holder);
    remote->holder = g_strdup(cover->name);
    g_hash_table_remove(self->buried, remote->copy.digest.text);
    return RH_REMOTE_HELD;
}

/* Zeroed if there is no ledger. */
static RhFileStamp stamp_ledger(const RhSyncState *self)
{
    g_autofree char *path = path_of(self, "ledger.jsonl");
    RhFileStamp stamp;

    if (rh_disk_stamp(path, &stamp) != 0)
        return (RhFileStamp){0};
    /* It may change from one boot to the next. */
    stamp.device = 0;
    return stamp;
}

static gboolean add_to_ledger(RhSyncState *self, const RhLedger *entries, GError **error)
{
    g_autofree char *path = path_of(self, "ledger.jsonl");
    g_autoptr(RhLedger) fresh = rh_ledger_without(entries, self->ledger);
    g_autoptr(GString) lines = rh_ledger_format(fresh);

    if (fresh->entries->len == 0)
        return TRUE;
    if (stamp_ledger(self).size + lines->len >= (guint64)RH_MAX_LEDGER_MIB << 20)
        return rh_fail(error, RH_ERROR_LIMIT, _("The results would pass the limit of %d MiB."),
                       RH_MAX_LEDGER_MIB);
    if (!rh_ledger_append_to(fresh, path, error))
        return FALSE;
    rh_ledger_merge(self->ledger, fresh);
    rh_ledger_merge(self->report->fresh, fresh);
    return TRUE;
}

static gboolean load_ledgers(RhSyncState *self, GError **error)
{
    if (self->known)
        return TRUE;

    g_autofree char *ledger_path = path_of(self, "ledger.jsonl");
    g_autofree char *known_path = path_of(self, "sync/sent.jsonl");

    self->ledger_stamp = stamp_ledger(self);
    self->ledger = rh_ledger_read(ledger_path, error);
    self->known = self->ledger ? rh_ledger_read(known_path, error) : NULL;
    /* Lines that the ledger has lost will not be sent again. */
    return self->known && add_to_ledger(self, self->known, error);
}

gboolean rh_sync_state_take_results(RhSyncState *self, const RhLedger *results, GError **error)
{
    if (results->entries->len == 0)
        return TRUE;
    if (!load_ledgers(self, error) || !add_to_ledger(self, results, error))
        return FALSE;

    g_autofree char *path = path_of(self, "sync/sent.jsonl");
    g_autoptr(RhLedger) fresh = rh_ledger_without(results, self->known);

    rh_ledger_merge(self->known, fresh);
    return rh_ledger_append_unsynced(fresh, path, error);
}

RhLedger *rh_sync_state_find_unsent(RhSyncState *self, GError **error)
{
    if (!self->known) {
        self->ledger_stamp = stamp_ledger(self);
        if (self->ledger_stamp.size > 0 &&
            rh_stamp_is_unchanged(&self->ledger_stamp, &self->ledger_sent))
            return rh_ledger_new();
    }
    return load_ledgers(self, error) ? rh_ledger_without(self->ledger, self->known) : NULL;
}

void rh_sync_state_note_all_sent(RhSyncState *self)
{
    self->ledger_sent = self->ledger_stamp;
}
