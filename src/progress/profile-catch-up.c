/* Counts the games in the library that the ledger lacks: on the first run those from before there
 * was one, and later any whose line was lost to a crash or to damage. */
#include "progress/counting.h"
#include "progress/profile-private.h"
#include "store/game-file.h"

typedef struct {
    const RhGame *const *games;
    GPtrArray *paths;
    GString *lines;
} Work;

static void free_work(gpointer data)
{
    Work *work = data;

    g_ptr_array_unref(work->paths);
    if (work->lines)
        g_string_free(work->lines, TRUE);
    g_free(work);
}

/* The ids of games and levels that are counted; and of profiles and games that are the player's. */
typedef struct {
    GHashTable *counted;
    GHashTable *owned;
} Known;

static Known index_ledger(const RhLedger *ledger)
{
    const Known known = {g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new(g_str_hash, g_str_equal)};

    for (guint i = 0; i < ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(ledger, i);

        if (entry->kind == RH_ENTRY_RESULT || entry->kind == RH_ENTRY_LEVEL)
            g_hash_table_add(known.counted, (gpointer)entry->id);
        else if (entry->kind == RH_ENTRY_PROFILE || entry->kind == RH_ENTRY_ADOPTED)
            g_hash_table_add(known.owned, (gpointer)entry->id);
    }
    return known;
}

static void write_note(RhEntryKind kind, const char *id, GString *lines)
{
    const RhEntry note = rh_entry_now(kind, id, NULL);

    rh_entry_write(&note, lines);
}

static void consider(const RhSummaryInfo *info, const Known *known, gboolean first_run, Work *work)
{
    const RhGameKey key = rh_game_key(info->game->id, info->started, info->seed);
    g_autofree char *level_key = rh_level_key(info->game, info->level);
    const gboolean adopts = first_run && !*info->profile;

    if (g_hash_table_contains(known->counted, level_key ? level_key : key.text) ||
        (!adopts &&
         !g_hash_table_contains(known->owned, *info->profile ? info->profile : key.text)))
        return;
    if (adopts && info->status == RH_STATUS_UNFINISHED)
        write_note(RH_ENTRY_ADOPTED, key.text, work->lines);
    /* An unfinished game may have ended once, and been taken back. */
    if (level_key ? info->won : info->status != RH_STATUS_UNFINISHED || info->undos > 0)
        g_ptr_array_add(work->paths, g_strdup(info->path));
}

static Work *plan_work(RhProfile *self)
{
    const Known known = index_ledger(self->standing->ledger);
    const char *id = rh_profile_get_id(self);
    const gboolean first_run = g_hash_table_add(known.owned, (gpointer)id);
    GListModel *list = G_LIST_MODEL(self->library);
    Work *work = g_new(Work, 1);

    *work = (Work){self->games, g_ptr_array_new_with_free_func(g_free), g_string_new(NULL)};
    for (guint i = 0; i < g_list_model_get_n_items(list); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(list, i);

        if (rh_summary_get_info(summary)->game)
            consider(rh_summary_get_info(summary), &known, first_run, work);
    }
    if (first_run)
        write_note(RH_ENTRY_PROFILE, id, work->lines);
    g_hash_table_unref(known.counted);
    g_hash_table_unref(known.owned);
    return work;
}

static void count_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    /* Oldest first, so that of several copies of a game the one that ended first counts. */
    for (guint i = work->paths->len; i > 0; i--) {
        g_autoptr(RhDocument) document =
            rh_store_open(work->paths->pdata[i - 1], work->games, NULL);

        if (!document)
            continue;

        const RhGameKey key = rh_game_key_of(document);

        if (!g_hash_table_contains(seen, key.text) && rh_count_game(document, work->lines))
            g_hash_table_add(seen, g_strdup(key.text));
    }
    g_task_return_boolean(task, TRUE);
}

static void counted_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhProfile *self = RH_PROFILE(source);
    Work *work = g_task_get_task_data(G_TASK(result));

    self->settled = TRUE;
    if (work->lines->len > 0)
        rh_profile_record(self, g_steal_pointer(&work->lines), FALSE);
}

void rh_profile_catch_up(RhProfile *self)
{
    if (!self->standing || self->catching_up || rh_library_is_loading(self->library))
        return;
    self->catching_up = TRUE;
    /* With no ledger to go by, every game would seem to be new. */
    self->settled = self->read_error != NULL;
    if (self->settled)
        return;

    g_autoptr(GTask) task = g_task_new(self, NULL, counted_cb, NULL);

    g_task_set_task_data(task, plan_work(self), free_work);
    g_task_run_in_thread(task, count_in_thread);
}
