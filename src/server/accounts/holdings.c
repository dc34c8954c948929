#include "server/accounts/holdings.h"

#include "server/accounts/claims.h"
#include "server/accounts/users.h"

/* Of a digest, in hex. */
enum { MARK_DIGITS = 16 };

void rh_holdings_add_results(RhCall *call, const RhLedger *ledger)
{
    g_autoptr(GString) line = g_string_new(NULL);
    gint64 seq = rh_db_run(call->db, "SELECT seq FROM accounts WHERE id = ?",
                           RH_WITH(RH_INT(call->account)));
    gint64 bytes = 0;

    for (guint i = 0; i < ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(ledger, i);

        rh_entry_write(entry, g_string_truncate(line, 0));
        g_string_truncate(line, line->len - 1);

        const RhFingerprint digest = rh_fingerprint_of(line->str);
        const RhFingerprint claim = rh_claim_of(entry);
        g_autofree char *board = rh_claim_daily_board(entry);

        if (board && rh_daily_is_closed(rh_day_parse(entry->result.round)))
            g_clear_pointer(&board, g_free);

        rh_db_run(call->db, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                  RH_WITH(RH_INT(call->account), RH_INT(seq + 1), RH_BLOB(&digest, sizeof digest),
                          entry->kind == RH_ENTRY_RESULT ? RH_BLOB(&claim, sizeof claim) : RH_NULL,
                          RH_TEXT(board), RH_TEXT(line->str)));
        if (rh_db_changes(call->db) > 0) {
            seq++;
            bytes += (gint64)line->len + RH_ROW_BYTES;
        }
    }
    if (bytes > 0)
        rh_db_run(call->db, "UPDATE accounts SET seq = ?, bytes = bytes + ? WHERE id = ?",
                  RH_WITH(RH_INT(seq), RH_INT(bytes), RH_INT(call->account)));
}

enum { COLUMN_ID, COLUMN_COPY, COLUMN_DIGEST, COLUMN_TEXT };

/* The copies of a game that are kept, with at least this many bytes. */
static RhRow *query_kin(RhCall *call, const RhCopy *copy, gsize least_bytes)
{
    return rh_db_query(call->db,
                       "SELECT id, copy, digest, text FROM games INDEXED BY games_by_identity"
                       " WHERE account = ? AND identity = ? AND bytes >= ?",
                       RH_WITH(RH_INT(call->account), RH_TEXT(copy->id.text), RH_INT(least_bytes)));
}

/* The whole text of a copy that is this one or goes on from it, or NULL. */
static GString *find_kept(RhCall *call, const RhCopy *copy, RhHeldCopy *held)
{
    g_autoptr(RhRow) row = query_kin(call, copy, copy->bytes);

    while (rh_row_next(row)) {
        g_autoptr(GString) text = rh_row_string(row, COLUMN_TEXT);

        *held = (RhHeldCopy){rh_row_int(row, COLUMN_COPY), {.id = copy->id, .bytes = text->len}};
        rh_digest_parse(rh_row_text(row, COLUMN_DIGEST), &held->copy.digest);
        if (rh_copy_begins(copy, text))
            return g_steal_pointer(&text);
    }
    return NULL;
}

RhFate rh_holdings_find(RhCall *call, const RhCopy *copy, RhHeldCopy *held)
{
    g_autoptr(GString) text = find_kept(call, copy, held);

    if (text)
        return RH_FATE_KEPT;
    return rh_db_run(call->db,
                     "SELECT 1 FROM games WHERE account = ? AND identity = ? AND instr(trail, ?)",
                     RH_WITH(RH_INT(call->account), RH_TEXT(copy->id.text),
                             RH_BLOB(copy->digest.text, MARK_DIGITS)))
               ? RH_FATE_DELETED
               : RH_FATE_UNKNOWN;
}

GString *rh_holdings_read(RhCall *call, const RhCopy *copy)
{
    RhHeldCopy held;
    GString *text = find_kept(call, copy, &held);

    return text ? g_string_truncate(text, copy->bytes) : NULL;
}

/* The row of the copy that the text goes on from, or 0. */
static gint64 find_behind(RhCall *call, const RhCopy *copy, const GString *text, RhHeldCopy *behind)
{
    g_autoptr(RhRow) row = query_kin(call, copy, 0);
    RhMerge merge = RH_MERGE_NEW;

    while (rh_row_next(row)) {
        g_autoptr(GString) own = rh_row_string(row, COLUMN_TEXT);

        if (rh_merge_weigh(&merge, own, text) && merge == RH_MERGE_GOES_ON) {
            *behind = (RhHeldCopy){rh_row_int(row, COLUMN_COPY), {.bytes = own->len}};
            return rh_row_int(row, COLUMN_ID);
        }
    }
    return 0;
}

RhHeldCopy rh_holdings_add_game(RhCall *call, const RhCopy *copy, const GString *text)
{
    RhHeldCopy behind = {0};
    const gint64 old = find_behind(call, copy, text, &behind);
    const gint64 seq = rh_user_note_change(call->db, call->account,
                                           (gint64)(text->len - behind.copy.bytes) + RH_ROW_BYTES);
    const RhHeldCopy held = {old ? behind.number : seq, *copy};
    const gint64 game = rh_db_run(
        call->db,
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?) ON CONFLICT (id) DO UPDATE"
        " SET seq = ?4, digest = ?6, bytes = ?7, text = ?8 RETURNING id",
        RH_WITH(old ? RH_INT(old) : RH_NULL, RH_INT(call->account), RH_INT(held.number),
                RH_INT(seq), RH_TEXT(copy->id.text), RH_TEXT(copy->digest.text), RH_INT(text->len),
                RH_BLOB(text->str, text->len)));

    rh_db_run(call->db, "INSERT INTO growth VALUES (?, ?, ?)",
              RH_WITH(RH_INT(game), RH_INT(seq), RH_INT(text->len)));
    /* Nothing that is added to a game changes its first ending. */
    rh_db_run(call->db,
              "INSERT OR IGNORE INTO unjudged SELECT ?1, id FROM accounts WHERE id = ?2"
              " AND leaderboard AND NOT EXISTS (SELECT 1 FROM entries WHERE game = ?1)",
              RH_WITH(RH_INT(game), RH_INT(call->account)));
    call->has_work_for_judge |= rh_db_changes(call->db) > 0;
    return held;
}

/* The start of the digest that the copy had after each of its lines. Lines that are too short to be
 * records get none, so a trail is never longer than its text. */
static GString *make_trail(const GString *text)
{
    g_autoptr(GChecksum) running = g_checksum_new(G_CHECKSUM_SHA256);
    GString *trail = g_string_new(NULL);

    for (gsize start = 0, length = 0; start < text->len; start += length) {
        length = MIN(strcspn(text->str + start, "\n") + 1, text->len - start);
        g_checksum_update(running, (const guchar *)text->str + start, (gssize)length);
        if (length < MARK_DIGITS && start + length < text->len)
            continue;

        g_autoptr(GChecksum) so_far = g_checksum_copy(running);

        g_string_append_len(trail, g_checksum_get_string(so_far), MARK_DIGITS);
    }
    return trail;
}

void rh_holdings_delete_game(RhCall *call, const RhDigest *digest)
{
    RhRow *row =
        rh_db_query(call->db, "SELECT id, text FROM games WHERE account = ? AND digest = ?",
                    RH_WITH(RH_INT(call->account), RH_TEXT(digest->text)));
    const gint64 game = rh_row_next(row) ? rh_row_int(row, 0) : 0;
    g_autoptr(GString) text = game ? rh_row_string(row, 1) : NULL;

    rh_row_free(row);
    if (!text)
        return;

    g_autoptr(GString) trail = make_trail(text);

    rh_db_run(call->db, "DELETE FROM entries WHERE game = ?", RH_WITH(RH_INT(game)));
    rh_db_run(call->db, "DELETE FROM unjudged WHERE game = ?", RH_WITH(RH_INT(game)));
    rh_db_run(call->db, "DELETE FROM growth WHERE game = ?", RH_WITH(RH_INT(game)));
    /* Each was charged for, and one row stays. */
    rh_user_charge(call->db, call->account, (1 - (gint64)rh_db_changes(call->db)) * RH_ROW_BYTES);

    const gint64 seq =
        rh_user_note_change(call->db, call->account, (gint64)trail->len - (gint64)text->len);

    rh_db_run(call->db,
              "UPDATE games SET seq = ?, digest = NULL, bytes = NULL, trail = ?, text = NULL"
              " WHERE id = ?",
              RH_WITH(RH_INT(seq), RH_BLOB(trail->str, trail->len), RH_INT(game)));
}
