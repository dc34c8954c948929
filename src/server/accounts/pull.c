/* Hands out an account's changes, in the order in which they came. */
#include "progress/paging.h"
#include "server/accounts/cursor.h"
#include "server/accounts/handlers.h"
#include "store/format/format.h"

enum { LINE_OVERHEAD = sizeof "\"\",", LEAST_ROOM = 4096 };

typedef struct {
    RhCall *call;
    RhSyncCursor cursor;
    gsize whole_room;
    gsize room;
    JsonArray *results;
    JsonArray *games;
} Page;

static gsize room_of_page(RhCall *call)
{
    return MAX(rh_call_page_bytes(call), LEAST_ROOM) - RH_PAGE_OVERHEAD;
}

/* At most `most` bytes of a copy, from `offset` on. */
static GString *read_piece(RhDb *db, gint64 game, gsize offset, gsize most)
{
    g_autoptr(RhRow) row = rh_db_query(db, "SELECT substr(text, ?, ?) FROM games WHERE id = ?",
                                       RH_WITH(RH_INT(offset + 1), RH_INT(most), RH_INT(game)));

    return rh_row_next(row) ? rh_row_string(row, 0) : g_string_new(NULL);
}

/* These are FALSE if the change must wait for the next page. */
static gboolean add_result(Page *page, const char *line)
{
    const gboolean is_first = page->room == page->whole_room;
    const gsize length = strlen(line);
    const gboolean fits = rh_page_spend(&page->room, LINE_OVERHEAD) &&
                          rh_page_fit(&page->room, line, length) == length;

    if (fits || is_first)
        json_array_add_string_element(page->results, line);
    return fits || is_first;
}

static gboolean add_news(Page *page, JsonObject *item, gint64 game, gsize bytes)
{
    const gsize offset = (gsize)rh_db_run(
        page->call->db,
        "SELECT bytes FROM growth WHERE game = ? AND seq <= ? ORDER BY seq DESC LIMIT 1",
        RH_WITH(RH_INT(game), RH_INT(page->cursor.since)));
    const gsize most = page->whole_room - RH_PAGE_OVERHEAD;
    gsize left = most;

    if (bytes - offset > most)
        return TRUE;

    g_autoptr(GString) news = read_piece(page->call->db, game, offset, most);

    if (rh_page_fit(&left, news->str, news->len) < news->len)
        return TRUE;
    rh_page_write_piece(item, offset, news->str, news->len);
    return rh_page_spend(&page->room, most - left);
}

static gboolean add_game(Page *page, RhRow *row)
{
    g_autoptr(JsonObject) item = json_object_new();
    RhCopy copy = {.bytes = (gsize)rh_row_int(row, 5)};

    if (!rh_page_spend(&page->room, RH_PAGE_OVERHEAD))
        return FALSE;
    json_object_set_int_member(item, "copy", rh_row_int(row, 2));
    if (rh_digest_parse(rh_row_text(row, 3), &copy.id) &&
        rh_digest_parse(rh_row_text(row, 4), &copy.digest)) {
        rh_page_write_copy(item, &copy);
        if (!add_news(page, item, rh_row_int(row, 1), copy.bytes))
            return FALSE;
    } else {
        json_object_set_boolean_member(item, "deleted", TRUE);
    }
    json_array_add_object_element(page->games, g_steal_pointer(&item));
    return TRUE;
}

/* TRUE if there is more than it has room for. */
static gboolean fill(Page *page)
{
    g_autoptr(RhRow) row = rh_db_query(
        page->call->db,
        "SELECT seq, NULL, NULL, line, NULL, NULL FROM results WHERE account = ?1 AND seq > ?2"
        " UNION ALL SELECT seq, id, copy, identity, digest, bytes FROM games"
        " WHERE account = ?1 AND seq > ?2 ORDER BY 1",
        RH_WITH(RH_INT(page->call->account), RH_INT(page->cursor.seq)));

    while (rh_row_next(row)) {
        if (!(rh_row_is_null(row, 1) ? add_result(page, rh_row_text(row, 3)) : add_game(page, row)))
            return TRUE;
        page->cursor.seq = rh_row_int(row, 0);
    }
    return FALSE;
}

void rh_handle_pull(RhCall *call)
{
    if (!rh_call_begin(call, RH_DB_READ))
        return;

    const RhSyncCursor head = rh_sync_cursor_head(call);
    g_autoptr(JsonObject) answer = json_object_new();
    Page page = {.call = call,
                 .whole_room = room_of_page(call),
                 .room = room_of_page(call),
                 .results = json_array_new(),
                 .games = json_array_new()};
    const gboolean known =
        rh_sync_cursor_parse(rh_exchange_get_query(call->exchange, "cursor"), &head, &page.cursor);
    const gboolean more = fill(&page);

    rh_sync_cursor_write(more ? &page.cursor : &head, answer);
    json_object_set_boolean_member(answer, "more", more);
    json_object_set_boolean_member(answer, "reset", !known);
    json_object_set_int_member(answer, "page_bytes", (gint64)rh_call_page_bytes(call));
    json_object_set_array_member(answer, "results", page.results);
    json_object_set_array_member(answer, "games", page.games);
    rh_call_answer(call, answer);
}

void rh_handle_piece(RhCall *call)
{
    if (!rh_call_begin(call, RH_DB_READ))
        return;

    const char *from = rh_exchange_get_query(call->exchange, "offset");
    const gint64 game = rh_db_run(
        call->db, "SELECT id FROM games WHERE account = ? AND digest = ?",
        RH_WITH(RH_INT(call->account), RH_TEXT(rh_exchange_get_query(call->exchange, "digest"))));
    guint64 offset = 0;

    if (!game) {
        rh_call_refuse(call, 404, "NOT_FOUND", _("The account has no such game."));
        return;
    }

    const gboolean is_number =
        !from || g_ascii_string_to_unsigned(from, 10, 0, RH_MAX_LOG_BYTES, &offset, NULL);
    gsize room = room_of_page(call);
    g_autoptr(GString) piece = read_piece(call->db, game, offset, room);
    const char *end = NULL;
    g_autoptr(JsonObject) answer = json_object_new();

    g_utf8_validate_len(piece->str, piece->len, &end);
    if (!is_number || (piece->len > 0 && end == piece->str)) {
        rh_call_refuse(call, 400, "BAD_REQUEST", _("“offset” must be the start of a character."));
        return;
    }
    rh_page_write_piece(answer, offset, piece->str,
                        rh_page_fit(&room, piece->str, (gsize)(end - piece->str)));
    rh_call_answer(call, answer);
}
