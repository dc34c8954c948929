#include "store/game-file-private.h"

#include "engine/language.h"
#include "log/clock.h"
#include "log/keeper.h"
#include "store/files.h"

enum { RETRY_SECONDS = 3 };

struct _RhGameFile {
    GObject parent_instance;
    RhDocument *document; /* which owns this */
    RhGameText *text;
    RhFileReport report;
    gboolean worth_keeping;
    char *save_error;
    char *announced_path;
    guint retry_source;
    RhLockedFile *spare;
    gsize spare_written;
};

static guint changed_signal;
static guint copied_signal;

G_DEFINE_FINAL_TYPE(RhGameFile, rh_game_file, G_TYPE_OBJECT)

static void rh_game_file_finalize(GObject *object)
{
    RhGameFile *self = RH_GAME_FILE(object);

    g_clear_handle_id(&self->retry_source, g_source_remove);
    g_clear_pointer(&self->spare, rh_locked_file_close);
    rh_game_text_free(self->text);
    g_free((char *)self->report.damage);
    g_free(self->save_error);
    g_free(self->announced_path);
    G_OBJECT_CLASS(rh_game_file_parent_class)->finalize(object);
}

static void rh_game_file_class_init(RhGameFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_game_file_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_GAME_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    copied_signal = g_signal_new("copied", RH_TYPE_GAME_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void rh_game_file_init(RhGameFile *self)
{
}

static void save(RhGameFile *self);

static gboolean retry_cb(gpointer data)
{
    RhGameFile *self = data;

    self->retry_source = 0;
    save(self);
    return G_SOURCE_REMOVE;
}

static void update_spare(RhGameFile *self)
{
    const GString *text = self->text->text;

    /* A game that has moved to another file has a new first line, and no more need of a spare. */
    if (g_strcmp0(self->announced_path, self->text->path) != 0)
        g_clear_pointer(&self->spare, rh_locked_file_close);
    if (self->spare && self->spare_written < text->len &&
        rh_locked_file_extend(self->spare, text, self->spare_written) == 0)
        self->spare_written = text->len;
}

/* `failure` is NULL after a success. */
static void note_attempt(RhGameFile *self, const GError *failure)
{
    g_autofree char *old_error = g_steal_pointer(&self->save_error);
    g_autofree char *copied_because = g_steal_pointer(&self->text->copied_because);

    update_spare(self);
    g_clear_handle_id(&self->retry_source, g_source_remove);
    if (failure) {
        self->save_error = g_strdup_printf(_("The game could not be saved. %s"), failure->message);
        self->retry_source = g_timeout_add_seconds(RETRY_SECONDS, retry_cb, self);
    }
    if (g_strcmp0(old_error, self->save_error) == 0 &&
        g_strcmp0(self->announced_path, self->text->path) == 0)
        return;
    g_free(self->announced_path);
    self->announced_path = g_strdup(self->text->path);
    g_signal_emit(self, changed_signal, 0);
    if (copied_because)
        g_signal_emit(self, copied_signal, 0, copied_because);
}

static gboolean has_unsaved(RhGameFile *self)
{
    return self->text->unsaved && (self->text->path || self->worth_keeping);
}

static void save(RhGameFile *self)
{
    g_autoptr(GError) failure = NULL;

    if (has_unsaved(self))
        rh_game_text_save(self->text, &failure);
    note_attempt(self, failure);
}

/* A game that was dealt, looked at and left would only clutter the library. */
static gboolean is_worth_keeping(RhGameFile *self, const RhChange *change)
{
    if (change->type == RH_CHANGE_ACTION)
        return change->gesture != 0 ||
               rh_game_data_first_person(rh_document_get_data(self->document)) == RH_NO_SEAT;
    return change->type == RH_CHANGE_NOTE || change->type == RH_CHANGE_TITLE ||
           change->type == RH_CHANGE_STAR;
}

static gboolean accept_changes(gpointer keeper, const RhChange *changes, guint count,
                               RhRefusal *why)
{
    RhGameFile *self = keeper;

    if (!rh_game_text_add(self->text, rh_document_get_data(self->document), changes, count, why))
        return FALSE;
    for (guint i = 0; i < count; i++)
        self->worth_keeping |= is_worth_keeping(self, &changes[i]);
    return TRUE;
}

static void commit_changes(gpointer keeper)
{
    save(keeper);
}

static void close_file(gpointer keeper)
{
    g_signal_handlers_destroy(keeper);
    rh_game_file_flush(keeper, NULL);
    g_object_unref(keeper);
}

static RhGameFile *keep(RhDocument *document, RhGameText *text)
{
    static const RhKeeperFuncs funcs = {accept_changes, commit_changes, close_file};
    RhGameFile *self = g_object_new(RH_TYPE_GAME_FILE, NULL);

    self->document = document;
    self->text = text;
    self->announced_path = g_strdup(text->path);
    self->report.rules_version = rh_document_get_data(document)->rules_version;
    rh_document_set_keeper(document, &funcs, self);
    return self;
}

RhDocument *rh_store_new_game(RhSetup *setup, const RhSeat *seats, const char *profile,
                              const char *occasion, GError **error)
{
    g_autoptr(RhDocument) document = rh_document_new(setup, seats, profile, occasion, error);
    RhGameText *text = document ? rh_game_text_new(rh_document_get_data(document), error) : NULL;

    if (!text)
        return NULL;
    keep(document, text);
    return g_steal_pointer(&document);
}

static RhDocument *keep_reading(RhGameText *text, const RhReading *reading)
{
    if (!text)
        return NULL;

    RhDocument *document = rh_document_from_data(reading->data);

    keep(document, text)->report = reading->report;
    return document;
}

RhDocument *rh_store_open(const char *path, const RhGame *const *games, GError **error)
{
    RhReading reading;

    return keep_reading(rh_game_text_open(path, games, &reading, error), &reading);
}

RhDocument *rh_store_open_text(const GString *text, const RhGame *const *games, GError **error)
{
    GString *copy = g_string_new_len(text->str, (gssize)text->len);
    RhReading reading;

    return keep_reading(rh_game_text_parse(copy, games, &reading, error), &reading);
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

    RhDocument *document = rh_store_open(opening->path, opening->games, &error);

    if (document)
        g_task_return_pointer(task, document, g_object_unref);
    else
        g_task_return_error(task, error);
}

void rh_store_open_async(const char *path, const RhGame *const *games, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Opening *opening = g_new(Opening, 1);

    *opening = (Opening){g_strdup(path), games};
    g_task_set_task_data(task, opening, free_opening);
    g_task_run_in_thread(task, open_in_thread);
}

RhDocument *rh_store_open_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

RhGameFile *rh_game_file_of(RhDocument *document)
{
    return RH_GAME_FILE(rh_document_get_keeper(document));
}

RhGameText *rh_game_file_get_text(RhGameFile *self)
{
    return self->text;
}

RhDocument *rh_game_file_get_document(RhGameFile *self)
{
    return self->document;
}

const RhFileReport *rh_game_file_get_report(RhGameFile *self)
{
    return &self->report;
}

gboolean rh_game_file_save_as(RhGameFile *self, const char *path, GError **error)
{
    if (!rh_game_text_save_as(self->text, path, error))
        return FALSE;
    note_attempt(self, NULL);
    return TRUE;
}

void rh_game_file_save_in(RhGameFile *self, const char *folder)
{
    char *absolute = g_canonicalize_filename(folder, NULL);

    g_free(self->text->folder);
    self->text->folder = absolute;
    save(self);
}

void rh_game_file_keep_spare(RhGameFile *self, const char *path)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    int failure = 0;

    g_clear_pointer(&self->spare, rh_locked_file_close);
    if (path && rh_disk_make_folder(folder) == 0)
        self->spare = rh_locked_file_create(path, self->text->text, &failure);
    self->spare_written = self->text->text->len;
}

int rh_game_file_get_offset_at(RhGameFile *self, gint64 moment)
{
    return rh_offsets_at(&self->text->offsets, moment);
}

const char *rh_game_file_get_path(RhGameFile *self)
{
    return self->text->path;
}

const char *rh_game_file_get_save_error(RhGameFile *self)
{
    return self->save_error;
}

static gboolean save_and_wait(RhGameText *text, GError **error)
{
    if (!rh_game_text_save(text, error))
        return FALSE;

    const int failure = text->file ? rh_locked_file_sync(text->file) : 0;

    text->unsaved |= failure != 0;
    return rh_file_succeeded(failure, error);
}

gboolean rh_game_file_flush(RhGameFile *self, GError **error)
{
    GError *failure = NULL;

    /* A game that was only looked at is never written, however long its clock ran. */
    if (!self->text->file && !has_unsaved(self))
        return TRUE;
    rh_clock_record(rh_document_clock(self->document));

    const gboolean saved = save_and_wait(self->text, &failure);

    note_attempt(self, failure);
    if (!saved)
        g_propagate_error(error, failure);
    return saved;
}
