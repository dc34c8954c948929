#include "net/account/syncer.h"

#include "platform/disk.h"
#include "store/files.h"

/* In seconds. */
enum {
    AFTER_A_GAME = 1,
    AFTER_A_PAUSE = 30, /* since the last move, or any other change to the library */
    USUAL_INTERVAL = 15 * 60,
    STILL_FRESH = 2 * 60,
    FIRST_BACK_OFF = 5,
};

struct _RhSyncer {
    GObject parent_instance;
    RhAccount *account;
    RhProfile *profile;
    RhLibrary *library;

    gboolean is_on;
    gboolean is_running;
    gboolean again; /* as soon as this one ends */
    gboolean has_unsent;
    gboolean is_absorbing;
    guint failures;
    gint64 synced_at;
    gint64 begun_at; /* by the wall clock, which also runs while the computer sleeps */
    char *trouble;
    guint timer;
    guint pause_timer;
    gint64 due; /* these two are monotonic */
    gint64 not_before;
};

static guint changed_signal;
static guint synced_signal;

G_DEFINE_FINAL_TYPE(RhSyncer, rh_syncer, G_TYPE_OBJECT)

typedef struct {
    char *folder;
    RhSyncReport *report;
    guint retry_after;
} Run;

static void free_run(gpointer data)
{
    Run *run = data;

    g_free(run->folder);
    rh_sync_report_free(run->report);
    g_free(run);
}

/* An empty file, whose date is that of the last good sync. */
static char *mark_path(const char *folder)
{
    return g_build_filename(folder, "sync", "last", NULL);
}

static gboolean sync_folder(RhLogin *login, gpointer data, GCancellable *cancellable,
                            GError **error)
{
    Run *run = data;
    g_autofree char *mark = mark_path(run->folder);
    const gboolean done = rh_sync(login, run->folder, run->report, cancellable, error);

    run->retry_after = login->retry_after;
    if (done)
        rh_file_keep(mark, "", NULL);
    return done;
}

static guint seconds_until(gint64 moment)
{
    return (guint)(MAX(moment - g_get_monotonic_time() + G_USEC_PER_SEC - 1, 0) / G_USEC_PER_SEC);
}

RhSyncStatus rh_syncer_get_status(RhSyncer *self)
{
    return (RhSyncStatus){
        .is_running = self->is_running,
        .has_unsent = self->is_on && self->has_unsent,
        .synced_at = self->synced_at,
        .trouble = self->trouble,
        .has_failed = self->failures > 0,
        .retry_seconds = seconds_until(self->due),
        .must_wait = seconds_until(self->not_before) > 0,
    };
}

static void due_cb(gpointer data)
{
    RhSyncer *self = data;

    self->timer = 0;
    rh_syncer_sync_now(self);
}

static void schedule(RhSyncer *self, guint seconds)
{
    seconds = MAX(seconds, seconds_until(self->not_before));
    g_clear_handle_id(&self->timer, g_source_remove);
    self->due = g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
    self->timer = g_timeout_add_once(seconds * 1000, due_cb, self);
}

/* It doubles, and varies so that computers do not all return to a server at once. */
static guint back_off(guint failures)
{
    const guint least = MIN(FIRST_BACK_OFF << MIN(failures - 1, 10), USUAL_INTERVAL);

    return least + (guint)g_random_int_range(0, (gint32)least / 4 + 1);
}

static void take_in(RhSyncer *self, const RhSyncReport *report)
{
    self->is_absorbing = TRUE;
    if (report->fresh->entries->len > 0)
        rh_profile_absorb(self->profile, report->fresh);
    self->is_absorbing = FALSE;
    if (report->games_received + report->trashed + report->brought_on->len > 0)
        rh_library_load(self->library);
    /* A game that is still on show here, and has since been played elsewhere. */
    for (guint i = 0; i < report->in_use->len; i++)
        self->again |= rh_library_let_go(self->library, report->in_use->pdata[i]);
    g_signal_emit(self, synced_signal, 0, report);
}

static void synced(gpointer owner, gpointer data, const GError *error)
{
    RhSyncer *self = owner;
    const Run *run = data;
    const gboolean cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    take_in(self, run->report);
    self->is_running = FALSE;
    if (self->is_on && !cancelled) {
        g_free(self->trouble);
        self->trouble =
            error ? g_strdup(error->message) : rh_sync_report_describe_left_out(run->report);
        self->failures = error ? self->failures + 1 : 0;
        self->has_unsent |= error != NULL;
        self->not_before = g_get_monotonic_time() + (gint64)run->retry_after * G_USEC_PER_SEC;
        if (!error)
            self->synced_at = g_get_real_time() / G_USEC_PER_SEC;
        schedule(self, error ? back_off(self->failures) : USUAL_INTERVAL);
    }
    if (self->again && self->failures == 0)
        rh_syncer_sync_now(self);
    g_signal_emit(self, changed_signal, 0);
}

void rh_syncer_sync_now(RhSyncer *self)
{
    self->again = self->is_running;
    if (!self->is_on || self->is_running)
        return;
    if (seconds_until(self->not_before) > 0) {
        schedule(self, 0);
        return;
    }

    const Run run = {g_strdup(rh_account_get_folder(self->account)), rh_sync_report_new()};

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    self->is_running = TRUE;
    self->begun_at = g_get_real_time();
    self->has_unsent = FALSE;
    rh_account_run(self->account, &(RhAccountJob){sync_folder, g_memdup2(&run, sizeof run),
                                                  free_run, self, synced});
    g_signal_emit(self, changed_signal, 0);
}

void rh_syncer_freshen(RhSyncer *self)
{
    if (!self->is_running &&
        ABS(g_get_real_time() - self->begun_at) > STILL_FRESH * G_TIME_SPAN_SECOND)
        rh_syncer_sync_now(self);
}

/* While it backs off, changes wait for the next try. */
static void note_change(RhSyncer *self)
{
    self->has_unsent = TRUE;
    if (self->is_running)
        self->again = TRUE;
    else if (self->is_on && self->failures == 0)
        schedule(self, AFTER_A_GAME);
}

static void paused_cb(gpointer data)
{
    RhSyncer *self = data;

    self->pause_timer = 0;
    note_change(self);
}

static void library_changed_cb(RhSyncer *self)
{
    if (!self->is_on || rh_library_is_loading(self->library))
        return;
    self->has_unsent = TRUE;
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    self->pause_timer = g_timeout_add_once(AFTER_A_PAUSE * 1000, paused_cb, self);
}

static void recall_last_sync(RhSyncer *self)
{
    g_autofree char *mark = mark_path(rh_account_get_folder(self->account));
    RhFileStamp stamp;

    self->synced_at =
        rh_disk_stamp(mark, &stamp) == 0 ? stamp.modified_ns / 1000 / G_USEC_PER_SEC : 0;
}

static void account_changed_cb(RhSyncer *self)
{
    const gboolean is_on = rh_account_get_status(self->account).state == RH_ACCOUNT_SIGNED_IN &&
                           rh_profile_get_standing(self->profile);

    if (is_on == self->is_on)
        return;
    self->is_on = is_on;
    self->failures = 0;
    self->not_before = 0;
    g_clear_pointer(&self->trouble, g_free);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    recall_last_sync(self);
    rh_syncer_sync_now(self);
}

static void profile_changed_cb(RhSyncer *self)
{
    if (self->is_on && !self->is_absorbing)
        note_change(self);
    rh_account_resume(self->account);
    account_changed_cb(self);
}

RhSyncer *rh_syncer_new(RhAccount *account, RhProfile *profile, RhLibrary *library)
{
    RhSyncer *self = g_object_new(RH_TYPE_SYNCER, NULL);

    self->account = g_object_ref(account);
    self->profile = g_object_ref(profile);
    self->library = g_object_ref(library);
    g_signal_connect_object(account, "changed", G_CALLBACK(account_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(profile, "changed", G_CALLBACK(profile_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(library, "closed", G_CALLBACK(note_change), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(library, "items-changed", G_CALLBACK(library_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void rh_syncer_finalize(GObject *object)
{
    RhSyncer *self = RH_SYNCER(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    g_object_unref(self->account);
    g_object_unref(self->profile);
    g_object_unref(self->library);
    g_free(self->trouble);
    G_OBJECT_CLASS(rh_syncer_parent_class)->finalize(object);
}

static void rh_syncer_class_init(RhSyncerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_syncer_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_SYNCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    synced_signal = g_signal_new("synced", RH_TYPE_SYNCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void rh_syncer_init(RhSyncer *self)
{
}
