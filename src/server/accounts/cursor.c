#include "server/accounts/cursor.h"

RhSyncCursor rh_sync_cursor_head(RhCall *call)
{
    g_autoptr(RhRow) row = rh_db_query(call->db, "SELECT epoch, seq FROM accounts WHERE id = ?",
                                       RH_WITH(RH_INT(call->account)));
    RhSyncCursor head = {0};

    if (rh_row_next(row)) {
        g_strlcpy(head.epoch, rh_row_text(row, 0), sizeof head.epoch);
        head.seq = head.since = rh_row_int(row, 1);
    }
    return head;
}

gboolean rh_sync_cursor_parse(const char *text, const RhSyncCursor *head, RhSyncCursor *cursor)
{
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ".", 3);

    *cursor = *head;
    if (g_strv_length(parts) == 3 && g_str_equal(parts[0], head->epoch) &&
        g_ascii_string_to_signed(parts[1], 10, 0, head->seq, &cursor->seq, NULL) &&
        g_ascii_string_to_signed(parts[2], 10, 0, cursor->seq, &cursor->since, NULL))
        return TRUE;
    cursor->seq = cursor->since = 0;
    return FALSE;
}

void rh_sync_cursor_write(const RhSyncCursor *cursor, JsonObject *answer)
{
    g_autofree char *text = g_strdup_printf("%s.%" G_GINT64_FORMAT ".%" G_GINT64_FORMAT,
                                            cursor->epoch, cursor->seq, cursor->since);

    json_object_set_string_member(answer, "cursor", text);
}
