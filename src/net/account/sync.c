#include "net/account/sync.h"

#include "net/account/pull.h"
#include "net/account/push.h"

/* What the server says to an offer may call for another, but no honest one does so for long. */
enum { MOST_ROUNDS = 10 };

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
