#include "net/account/sync.h"

#include "engine/language.h"
#include "net/account/pull.h"
#include "net/account/push.h"

/* What the server says to an offer may call for another, but no honest one does so for long. */
enum { MOST_ROUNDS = 10 };

RhSyncReport *rh_sync_report_new(void)
{
    const RhSyncReport report = {
        .fresh = rh_ledger_new(),
        .brought_on = g_ptr_array_new_with_free_func(g_free),
        .parted = g_ptr_array_new_with_free_func(g_free),
        .in_use = g_ptr_array_new_with_free_func(g_free),
    };

    return g_memdup2(&report, sizeof report);
}

void rh_sync_report_free(RhSyncReport *self)
{
    rh_ledger_free(self->fresh);
    g_ptr_array_unref(self->brought_on);
    g_ptr_array_unref(self->parted);
    g_ptr_array_unref(self->in_use);
    g_free(self);
}

char *rh_sync_report_describe_parted(const RhSyncReport *self)
{
    const guint count = self->parted->len;

    if (count == 0)
        return NULL;
    return g_strdup_printf(
        ngettext("%u game went on differently on another computer. Both copies are in the library.",
                 "%u games went on differently on another computer. Both copies of each are in the "
                 "library.",
                 count),
        count);
}

char *rh_sync_report_describe_left_out(const RhSyncReport *self)
{
    if (self->left_out == 0)
        return NULL;
    return g_strdup_printf(ngettext("%u game is damaged or from a newer release, and was left out.",
                                    "%u games are damaged or from a newer release, and were left "
                                    "out.",
                                    self->left_out),
                           self->left_out);
}

static guint count_unreadable(const RhShelf *shelf)
{
    const RhShelved *each = NULL;
    GHashTableIter iter;
    guint count = 0;

    g_hash_table_iter_init(&iter, shelf->by_name);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&each))
        count += !each->is_game;
    return count;
}

/* Deletions go first, as they make room in an account that is full. */
static gboolean exchange(RhSyncState *state, GError **error)
{
    gboolean offered = TRUE;

    if (!rh_sync_pull(state, error))
        return FALSE;
    for (int round = 0; offered && round < MOST_ROUNDS; round++) {
        if (!rh_sync_fetch_missing(state, error) || !rh_sync_push_deletions(state, error) ||
            (round == 0 && !rh_sync_push_results(state, error)) ||
            !rh_sync_push_games(state, &offered, error))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_sync(RhLogin *login, const char *folder, RhSyncReport *report,
                 GCancellable *cancellable, GError **error)
{
    g_autoptr(RhSyncState) state = rh_sync_state_open(folder, cancellable, error);

    if (!state)
        return FALSE;
    state->login = login;
    state->report = report;
    report->left_out += count_unreadable(state->games);

    const gboolean done = exchange(state, error);

    rh_sync_state_bury_trash(state);
    return rh_sync_state_save(state, done ? error : NULL) && done;
}
