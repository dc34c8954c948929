/* Export and import, off the main thread. */
#include "engine/language.h"
#include "progress/counting.h"
#include "progress/csv.h"
#include "progress/profile-private.h"
#include "store/files.h"

typedef struct {
    RhTransferKind kind;
    char *path;
    RhLedger *ledger;
    GHashTable *titles;
    RhLedger *fresh;
    RhTransfer transfer;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;

    g_free(job->path);
    rh_ledger_free(job->ledger);
    g_hash_table_unref(job->titles);
    g_clear_pointer(&job->fresh, rh_ledger_free);
    g_free(job);
}

static GHashTable *list_titles(RhLibrary *library)
{
    GHashTable *titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(library)); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game && *info->title)
            g_hash_table_insert(
                titles, g_strdup(rh_game_key(info->game->id, info->started, info->seed).text),
                g_strdup(info->title));
    }
    return titles;
}

static gboolean write_csv(const RhProfile *self, Job *job, GError **error)
{
    g_autoptr(RhStanding) standing = rh_standing_new(job->ledger, self->games);
    g_autoptr(GString) csv = rh_results_to_csv(standing, job->titles);

    job->transfer.results = (guint)standing->totals[RH_TOTAL_GAMES];
    return rh_file_replace(job->path, csv->str, csv->len, error);
}

static gboolean run_job(const RhProfile *self, Job *job, GError **error)
{
    const char *folder = rh_library_get_folder(self->library);

    if (self->read_error)
        return rh_fail(error, RH_ERROR_INVALID, _("Your earlier results could not be read. %s"),
                       self->read_error);
    if (job->kind == RH_TRANSFER_CSV)
        return write_csv(self, job, error);
    if (job->kind == RH_TRANSFER_EXPORT)
        return rh_archive_export(job->path, job->ledger, folder, &job->transfer, error);
    job->fresh =
        rh_archive_import(job->path, job->ledger, self->ledger_path, folder, &job->transfer, error);
    return job->fresh != NULL;
}

static void run_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;

    if (run_job(source, job, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void rh_profile_transfer_async(RhProfile *self, RhTransferKind kind, const char *path,
                               GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(self->standing);

    g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
    Job *job = g_new(Job, 1);

    *job = (Job){kind, g_strdup(path), rh_ledger_copy(self->standing->ledger),
                 list_titles(self->library)};
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, run_in_thread);
}

gboolean rh_profile_transfer_finish(GAsyncResult *result, RhTransfer *transfer, GError **error)
{
    RhProfile *self = g_task_get_source_object(G_TASK(result));
    const Job *job = g_task_get_task_data(G_TASK(result));

    if (!g_task_propagate_boolean(G_TASK(result), error))
        return FALSE;
    *transfer = job->transfer;
    if (job->fresh) {
        rh_profile_absorb(self, job->fresh);
        rh_library_load(self->library);
    }
    return TRUE;
}
