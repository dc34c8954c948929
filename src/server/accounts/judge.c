#include "server/accounts/judge.h"

#include "games/registry.h"
#include "progress/occasion.h"
#include "server/accounts/claims.h"
#include "server/accounts/credentials.h"
#include "server/accounts/replay.h"

typedef struct {
    gint64 game;
    gint64 account;
    gint64 seq;
    RhLedger *result; /* NULL if the log came to none */
    RhAid aid;
} Verdict;

static void clear_verdict(gpointer verdict)
{
    g_clear_pointer(&((Verdict *)verdict)->result, rh_ledger_free);
}

/* Replays the next waiting game after the verdict's, newest first. */
static gboolean judge_next(RhDb *db, gint64 account, Verdict *verdict)
{
    RhRow *row = rh_db_query(
        db,
        "SELECT g.id, g.account, g.seq, CASE WHEN g.bytes <= ?3 THEN g.text END"
        " FROM unjudged u JOIN games g ON g.id = u.game"
        " WHERE u.game < ?1 AND ?2 IN (0, u.account) ORDER BY u.game DESC LIMIT 1",
        RH_WITH(RH_INT(verdict->game), RH_INT(account), RH_INT(RH_MAX_REPLAY_MIB << 20)));
    g_autoptr(GString) log = rh_row_next(row) ? rh_row_string(row, 3) : NULL;

    if (log)
        *verdict = (Verdict){rh_row_int(row, 0), rh_row_int(row, 1), rh_row_int(row, 2)};
    rh_row_free(row);
    if (log)
        verdict->result = rh_replay_count(log, RH_NO_SEAT, &verdict->aid, NULL);
    return log != NULL;
}

/* A calm game keeps no time or score, and a total that is carried in is the player's word alone. */
static gboolean is_ranked(const RhEntry *entry)
{
    const RhGame *game = rh_games_find(entry->game, NULL);
    const RhPlayMode *mode = rh_play_mode_find(game, entry->result.mode);
    const char *carried = rh_career_of(game)->carried_option;

    return entry->kind == RH_ENTRY_RESULT && entry->result.ending != RH_ENDING_GIVEN_UP &&
           !(mode && mode->calm) && !(carried && rh_words_number(entry->result.options, carried));
}

static void enter(RhDb *db, const Verdict *verdict, const char *board, gboolean has_time)
{
    const RhEntry *entry = rh_ledger_entry(verdict->result, 0);
    const RhResult *result = &entry->result;
    const RhFingerprint claim = rh_claim_of(entry);
    g_autofree char *public_id = rh_random_word();

    rh_db_run(db, "INSERT OR IGNORE INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              RH_WITH(RH_INT(verdict->game), RH_INT(verdict->account), RH_TEXT(board),
                      RH_TEXT(public_id), RH_BLOB(&claim, sizeof claim), RH_TEXT(entry->game),
                      RH_TEXT(g_str_equal(result->mode, RH_DAILY) ? result->round : NULL),
                      RH_TEXT(result->options), has_time ? RH_INT(result->seconds) : RH_NULL,
                      RH_INT(result->score), RH_INT(result->undos),
                      RH_INT(result->hints + verdict->aid.bot_actions)));
}

static void record(RhDb *db, const Verdict *verdict)
{
    const RhEntry *entry = verdict->result ? rh_ledger_entry(verdict->result, 0) : NULL;

    /* The game may have gone on or gone, or its player have left, since it was read. */
    rh_db_run(db,
              "DELETE FROM unjudged WHERE game = ?1"
              " AND EXISTS (SELECT 1 FROM games WHERE id = ?1 AND seq = ?2)",
              RH_WITH(RH_INT(verdict->game), RH_INT(verdict->seq)));
    if (rh_db_changes(db) == 0 || !entry || !is_ranked(entry) || verdict->aid.saw_all)
        return;

    g_autofree char *daily = rh_claim_daily_board(entry);

    enter(db, verdict, entry->game, rh_result_won(&entry->result));
    if (daily)
        enter(db, verdict, daily, entry->result.goal_met);
}

gboolean rh_judge_run(RhDb *db, gint64 account, GTimeSpan time)
{
    const gint64 deadline = g_get_monotonic_time() + time;
    g_autoptr(GArray) verdicts = g_array_new(FALSE, FALSE, sizeof(Verdict));
    Verdict verdict = {.game = G_MAXINT64};

    g_array_set_clear_func(verdicts, clear_verdict);
    while ((verdicts->len == 0 || g_get_monotonic_time() < deadline) &&
           judge_next(db, account, &verdict))
        g_array_append_val(verdicts, verdict);
    if (verdicts->len == 0)
        return FALSE;
    rh_db_begin(db, RH_DB_WRITE);
    for (guint i = 0; i < verdicts->len; i++)
        record(db, &g_array_index(verdicts, Verdict, i));
    rh_db_run(db, "COMMIT", NULL);
    return TRUE;
}
