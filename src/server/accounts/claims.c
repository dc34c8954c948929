#include "server/accounts/claims.h"

#include "progress/occasion.h"

enum { WESTMOST_OFFSET = -12 * 3600 };

RhFingerprint rh_fingerprint_of(const char *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    RhFingerprint halves[2];
    gsize size = sizeof halves;

    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, (guint8 *)halves, &size);
    return halves[0];
}

RhFingerprint rh_claim_of(const RhEntry *entry)
{
    const RhResult *result = &entry->result;
    g_autofree char *facts =
        g_strdup_printf("%s %d %d %d %d %d", entry->id, result->ending, result->score,
                        result->seconds, result->undos, result->hints);

    return rh_fingerprint_of(facts);
}

char *rh_daily_board(const char *game_id, const char *date)
{
    return g_strconcat(game_id, " ", date, NULL);
}

gboolean rh_daily_is_closed(RhDay day)
{
    return day < rh_day_at(g_get_real_time() / G_USEC_PER_SEC, WESTMOST_OFFSET);
}

char *rh_claim_daily_board(const RhEntry *entry)
{
    return entry->kind == RH_ENTRY_RESULT && g_str_equal(entry->result.mode, RH_DAILY) &&
                   rh_day_parse(entry->result.round)
               ? rh_daily_board(entry->game, entry->result.round)
               : NULL;
}
