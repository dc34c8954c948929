#include "export/export.h"

#include "export/page.h"
#include "export/picture.h"
#include "export/transcript.h"
#include "log/cursor.h"
#include "platform/disk.h"
#include "store/files.h"
#include "store/game-file.h"

enum { PICTURE_WIDTH = 1200, PICTURE_HEIGHT = 760, PATIENCE_MS = 400 };

static const struct {
    const char *suffix;
    gboolean (*write)(const RhExportSource *source, RhWriter *writer);
} formats[] = {
    [RH_EXPORT_HTML] = {".html", rh_write_page},
    [RH_EXPORT_TEXT] = {".txt", rh_write_transcript},
    [RH_EXPORT_PNG] = {".png", rh_write_png},
    [RH_EXPORT_SVG] = {".svg", rh_write_svg},
};

gboolean rh_export_format_of(const char *path, RhExportFormat *format, GError **error)
{
    const char *suffix = strrchr(path, '.');
    g_autoptr(GString) known = g_string_new(NULL);

    if (suffix && g_ascii_strcasecmp(suffix, ".htm") == 0)
        suffix = formats[RH_EXPORT_HTML].suffix;
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (suffix && g_ascii_strcasecmp(suffix, formats[i].suffix) == 0) {
            *format = (RhExportFormat)i;
            return TRUE;
        }
        rh_text_append_item(known, formats[i].suffix);
    }
    return rh_fail(error, RH_ERROR_USAGE, _("The file’s name must end in one of these: %s."),
                   known->str);
}

RhExportRequest rh_export_request(RhDocument *document, RhExportFormat format)
{
    const int viewer = rh_event_log_get_viewer(rh_document_get_log(document));

    return (RhExportRequest){
        .format = format,
        .viewer = viewer == RH_NO_SEAT ? rh_visibility_usual_viewer(document) : viewer,
        .review = rh_document_is_main_finished(document),
        .patience_ms = PATIENCE_MS,
        .position = rh_cursor_get_position(rh_document_cursor(document)),
        .width = PICTURE_WIDTH,
        .height = PICTURE_HEIGHT,
    };
}

static gboolean fill(GOutputStream *stream, gpointer data, GError **error)
{
    const RhExportSource *source = data;
    const RhExportFormat format = source->request.format;
    g_auto(RhSpeaking) speaking = rh_language_speak(source->language);
    RhWriter writer = rh_writer_begin(stream);
    const gboolean made =
        (source->painter || format == RH_EXPORT_TEXT) && formats[format].write(source, &writer);

    if (!rh_writer_end(&writer, error) ||
        g_cancellable_set_error_if_cancelled(source->cancellable, error))
        return FALSE;
    return made || rh_fail(error, RH_ERROR_INVALID, _("The board could not be drawn."));
}

static gboolean copy_spool(GOutputStream *stream, gpointer spool, GError **error)
{
    return g_seekable_seek(spool, 0, G_SEEK_SET, NULL, error) &&
           g_output_stream_splice(stream, g_io_stream_get_input_stream(spool),
                                  G_OUTPUT_STREAM_SPLICE_NONE, NULL, error) >= 0;
}

static gboolean check_unchanged(const char *path, const RhFileStamp *before, GError **error)
{
    RhFileStamp now;

    if (rh_disk_stamp(path, &now) == 0 && rh_stamp_is_unchanged(&now, before))
        return TRUE;
    return rh_fail(error, RH_ERROR_INVALID,
                   _("The page has been changed or moved since, so the review was not added."));
}

/* The slow work goes into a file with no name, so that whoever gives up waiting leaves no scraps.
 * With a `draft`, nothing but that file is replaced. */
static gboolean write_file(RhExportSource *source, const char *path, const RhFileStamp *draft,
                           GError **error)
{
    g_autoptr(GFileIOStream) spool = NULL;
    g_autoptr(GFile) name = g_file_new_tmp(NULL, &spool, error);

    if (!name || !g_file_delete(name, NULL, error))
        return FALSE;
    return fill(g_io_stream_get_output_stream(G_IO_STREAM(spool)), source, error) &&
           (!draft || check_unchanged(path, draft, error)) &&
           rh_file_write(path, copy_spool, spool, error);
}

/* A long game's review can take twenty times as long as its page, which need not wait for it. */
static gboolean write_source(RhExportSource *source, const char *path, GError **error)
{
    const gboolean drafts = rh_export_source_review_is_slow(source);
    RhFileStamp draft = {0};

    if (drafts) {
        if (!write_file(source, path, NULL, error))
            return FALSE;
        rh_disk_stamp(path, &draft);
        source->step = RH_EXPORT_ADDING_REVIEW;
    }
    rh_export_source_review(source);
    return !g_cancellable_set_error_if_cancelled(source->cancellable, error) &&
           write_file(source, path, drafts ? &draft : NULL, error);
}

/* Before the work, so that a wrong folder does not cost the wait. */
static gboolean check_target(RhDocument *document, const char *path, GError **error)
{
    const char *own = rh_game_file_get_path(rh_game_file_of(document));

    if (own && rh_file_is_same(own, path))
        return rh_fail(error, RH_ERROR_INVALID, _("It is the game’s own file."));
    return rh_file_check_target(path, error);
}

gboolean rh_export_write(RhDocument *document, const RhExportRequest *request, const char *path,
                         RhExportProgress progress, gpointer data, GError **error)
{
    if (!check_target(document, path, error))
        return FALSE;

    g_autoptr(RhExportSource) source = rh_export_source_new(document, request);

    source->progress = progress;
    source->progress_data = data;
    return write_source(source, path, error);
}

typedef struct {
    RhExportSource *source;
    char *path;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;

    rh_export_source_free(job->source);
    g_free(job->path);
    g_free(job);
}

static void write_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;

    job->source->cancellable = cancellable;
    if (write_source(job->source, job->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void rh_export_write_async(RhDocument *document, const RhExportRequest *request, const char *path,
                           RhExportProgress progress, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    GError *error = NULL;

    /* A file that has been written is not to be reported as cancelled. */
    g_task_set_check_cancellable(task, FALSE);
    if (!check_target(document, path, &error)) {
        g_task_return_error(task, error);
        return;
    }

    Job *job = g_new(Job, 1);

    *job = (Job){rh_export_source_new(document, request), g_strdup(path)};
    job->source->progress = progress;
    job->source->progress_data = data;
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, write_in_thread);
}

gboolean rh_export_write_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
