#include "model/storage.h"

#include "engine/json.h"
#include "model/document-private.h"
#include "model/files.h"

#include <glib/gi18n.h>

enum {
    RETRY_SECONDS = 3,
    /* Actions stop this far short of the limit, so that a full game can still be given up. */
    RESERVE_BYTES = 64 << 10,
};

RhDocument *rh_document_open(const char *path, const RhGame *const *games, GError **error)
{
    RhReading reading;
    RhJournal *journal = rh_journal_open(path, games, &reading, error);

    if (!journal)
        return NULL;

    RhDocument *self = rh_document_assemble(reading.history, journal);

    self->report = reading.report;
    return self;
}

typedef struct {
    char *path;
    const RhGame *const *games;
} Opening;

static void free_opening(gpointer data)
{
    g_free(((Opening *)data)->path);
    g_free(data);
}

static void open_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Opening *opening = data;
    GError *error = NULL;

    /* A list that is being scrolled asks for many thumbnails that it soon no longer wants. */
    if (g_task_return_error_if_cancelled(task))
        return;

    RhDocument *document = rh_document_open(opening->path, opening->games, &error);

    if (document)
        g_task_return_pointer(task, document, g_object_unref);
    else
        g_task_return_error(task, error);
}

void rh_document_open_async(const char *path, const RhGame *const *games, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Opening *opening = g_new(Opening, 1);

    *opening = (Opening){g_strdup(path), games};
    g_task_set_task_data(task, opening, free_opening);
    g_task_run_in_thread(task, open_in_thread);
}

RhDocument *rh_document_open_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

const RhFileReport *rh_document_get_report(RhDocument *self)
{
    return &self->report;
}

gboolean rh_document_verify(const char *path, const RhGame *const *games, RhFileReport *report,
                            GError **error)
{
    g_autoptr(RhDocument) document = rh_document_open(path, games, error);

    if (report) {
        *report = document ? document->report : (RhFileReport){0};
        report->damage = NULL;
    }
    return document && (!document->report.damage ||
                        rh_fail(error, RH_ERROR_INVALID, "%s", document->report.damage));
}

static gboolean retry_cb(gpointer data)
{
    RhDocument *self = data;

    self->retry_source = 0;
    rh_document_save(self);
    rh_document_notify(self);
    return G_SOURCE_REMOVE;
}

/* `failure` is NULL after a success. */
static void note_attempt(RhDocument *self, const GError *failure)
{
    g_clear_pointer(&self->save_error, g_free);
    g_clear_handle_id(&self->retry_source, g_source_remove);
    if (!failure)
        return;
    self->save_error = g_strdup_printf(_("The game could not be saved. %s"), failure->message);
    self->retry_source = g_timeout_add_seconds(RETRY_SECONDS, retry_cb, self);
}

static gboolean has_unsaved(RhDocument *self)
{
    return self->journal->unsaved && (self->journal->path || self->worth_keeping);
}

void rh_document_save(RhDocument *self)
{
    g_autoptr(GError) failure = NULL;

    if (has_unsaved(self))
        rh_journal_save(self->journal, &failure);
    note_attempt(self, failure);
}

/* A game that was dealt, looked at and left would only clutter the library. */
static gboolean is_worth_keeping(RhDocument *self, const RhRecord *record)
{
    if (record->type == RH_RECORD_ACTION)
        return record->gesture != 0 || rh_history_first_person(self->history) == RH_NO_SEAT;
    return record->type == RH_RECORD_NOTE || record->type == RH_RECORD_TITLE ||
           record->type == RH_RECORD_STAR;
}

gboolean rh_document_commit(RhDocument *self, const RhRecord *records, guint count)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    for (guint i = 0; i < count; i++) {
        g_autofree char *line = rh_record_format(&records[i], rh_document_get_setup(self));

        if (strlen(line) > RH_JSON_MAX_BYTES)
            return FALSE;
        g_string_append_c(g_string_append(lines, line), '\n');
    }
    if (!rh_journal_add(self->journal, lines,
                        records->type == RH_RECORD_ACTION ? RESERVE_BYTES : 0))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        rh_history_apply(self->history, &records[i]);
        self->unrecorded_us -= (gint64)records[i].ms * 1000;
        self->worth_keeping |= is_worth_keeping(self, &records[i]);
    }
    rh_document_save(self);
    return TRUE;
}

gboolean rh_document_save_as(RhDocument *self, const char *path, GError **error)
{
    if (!rh_journal_save_as(self->journal, path, error))
        return FALSE;
    note_attempt(self, NULL);
    rh_document_notify(self);
    return TRUE;
}

void rh_document_save_in(RhDocument *self, const char *folder)
{
    char *absolute = g_canonicalize_filename(folder, NULL);

    g_free(self->journal->folder);
    self->journal->folder = absolute;
    rh_document_save(self);
    rh_document_notify(self);
}

const char *rh_document_get_path(RhDocument *self)
{
    return self->journal->path;
}

const char *rh_document_get_save_error(RhDocument *self)
{
    return self->save_error;
}

static gboolean save_and_wait(RhJournal *journal, GError **error)
{
    if (!rh_journal_save(journal, error))
        return FALSE;

    const int failure = journal->file ? rh_locked_file_sync(journal->file) : 0;

    journal->unsaved |= failure != 0;
    return failure == 0 || rh_file_fail(failure, error);
}

gboolean rh_document_flush(RhDocument *self, GError **error)
{
    RhRecord time = {.type = RH_RECORD_TIME};
    GError *failure = NULL;

    /* A game that was only looked at is never written, however long its clock ran. */
    if (!self->journal->file && !has_unsaved(self))
        return TRUE;
    rh_document_stamp(self, &time);
    if (time.ms > 0)
        rh_document_commit(self, &time, 1);

    const gboolean saved = save_and_wait(self->journal, &failure);

    note_attempt(self, failure);
    if (!saved)
        g_propagate_error(error, failure);
    rh_document_notify(self);
    return saved;
}
