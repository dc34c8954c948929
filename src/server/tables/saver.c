#include "server/tables/saver.h"

#include "server/http/metrics.h"
#include "session/workers.h"

/* A sync costs as much as several actions. So the busier the last group was, the longer the next
 * gathers, and a table by itself never waits. */
enum { GATHER_US_A_TABLE = 500, LONGEST_GATHER_US = 10000 };

struct RhSaver {
    RhClub *club;
    RhDatabase *database;
    const RhSaverFuncs *funcs;
    gpointer data;
    gint64 cutoff; /* for the next group, or 0 */
    gint64 not_before;
    gboolean failing;

    /* The group that is being written, which is the other thread's meanwhile. */
    GPtrArray *tables; /* NULL if there is none */
    GArray *changes;   /* RhStoredTable */
    gint64 expiring;
    GArray *expired; /* RhCode */
};

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    RhSaver *self = data;
    GError *error = NULL;

    if (rh_database_write(self->database, (const RhStoredTable *)self->changes->data,
                          self->changes->len, self->expiring, self->expired, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

/* The operator hears once of a run of failures. */
static void note_result(RhSaver *self, const GError *failure)
{
    if (failure) {
        self->club->failed_at = g_get_monotonic_time();
        ++*rh_metric("roundhouse_table_sync_failures_total", RH_METRIC_COUNTER,
                     "Groups of changes that could not be saved.");
    } else {
        ++*rh_metric("roundhouse_table_syncs_total", RH_METRIC_COUNTER, "Groups of changes saved.");
    }
    if (failure && !self->failing)
        g_printerr("Tables cannot be saved: %s\n", failure->message);
    self->failing = failure != NULL;
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhSaver *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) tables = g_steal_pointer(&self->tables);
    const gboolean written = g_task_propagate_boolean(G_TASK(result), &error);

    note_result(self, error);
    for (guint i = 0; i < tables->len; i++) {
        if (written)
            rh_table_note_saved(tables->pdata[i]);
        else
            self->funcs->lose(tables->pdata[i], self->data);
    }
    for (guint i = 0; written && i < self->expired->len; i++)
        self->funcs->forget(&g_array_index(self->expired, RhCode, i), self->data);
    if (written && self->expired->len == RH_EXPIRED_AT_ONCE)
        self->cutoff = MAX(self->cutoff, self->expiring);
    g_array_set_size(self->changes, 0);
    g_array_set_size(self->expired, 0);
    rh_agenda_ring_soon(self->club->agenda, &self->club->saving);
}

static void save_cb(gpointer data)
{
    RhSaver *self = data;
    RhClub *club = self->club;

    if (self->tables || rh_saver_is_idle(self))
        return;

    const gint64 now = g_get_monotonic_time();

    if (now < self->not_before) {
        rh_agenda_ring_by(club->agenda, &club->saving, self->not_before);
        return;
    }

    g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, self);

    self->tables = club->unsaved;
    club->unsaved = g_ptr_array_new();
    self->expiring = self->cutoff;
    self->cutoff = 0;
    self->not_before =
        now + MIN(((gint64)self->tables->len - 1) * GATHER_US_A_TABLE, LONGEST_GATHER_US);
    for (guint i = 0; i < self->tables->len; i++) {
        const RhStoredTable changes = rh_table_take_changes(self->tables->pdata[i]);

        g_array_append_val(self->changes, changes);
    }
    g_task_set_task_data(task, self, NULL);
    rh_workers_run(RH_WORK_WRITE, task, write_in_thread);
}

RhSaver *rh_saver_new(RhClub *club, RhDatabase *database, const RhSaverFuncs *funcs, gpointer data)
{
    RhSaver *self = g_new(RhSaver, 1);

    *self = (RhSaver){
        .club = club,
        .database = database,
        .funcs = funcs,
        .data = data,
        .changes = g_array_new(FALSE, FALSE, sizeof(RhStoredTable)),
        .expired = g_array_new(FALSE, FALSE, sizeof(RhCode)),
    };
    g_array_set_clear_func(self->changes, (GDestroyNotify)rh_stored_table_clear);
    club->saving = (RhAlarm){save_cb, self};
    return self;
}

void rh_saver_free(RhSaver *self)
{
    rh_agenda_cancel(self->club->agenda, &self->club->saving);
    g_array_unref(self->changes);
    g_array_unref(self->expired);
    g_free(self);
}

gboolean rh_saver_is_idle(RhSaver *self)
{
    return !self->tables && self->club->unsaved->len == 0 && !self->cutoff;
}

void rh_saver_expire(RhSaver *self, gint64 cutoff)
{
    self->cutoff = cutoff;
    rh_agenda_ring_soon(self->club->agenda, &self->club->saving);
}
