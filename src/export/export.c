#include "export/export.h"

#include "engine/language.h"
#include "export/story.h"
#include "log/cursor.h"
#include "store/files.h"
#include "store/game-file.h"

#include <glib/gstdio.h>

enum { PICTURE_WIDTH = 1200, PICTURE_HEIGHT = 760 };

static const struct {
    const char *suffix;
    GBytes *(*render)(const RhStory *story);
} formats[] = {
    [RH_EXPORT_HTML] = {".html", rh_story_to_page},
    [RH_EXPORT_TEXT] = {".txt", rh_story_to_text},
    [RH_EXPORT_PNG] = {".png", rh_story_to_png},
    [RH_EXPORT_SVG] = {".svg", rh_story_to_svg},
};

const char *rh_export_suffix(RhExportFormat format)
{
    return formats[format].suffix;
}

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
        .viewer = viewer == RH_NO_SEAT && rh_document_get_seat_count(document) == 1 ? 0 : viewer,
        .review = rh_document_is_main_finished(document),
        .position = rh_cursor_get_position(rh_document_cursor(document)),
        .width = PICTURE_WIDTH,
        .height = PICTURE_HEIGHT,
    };
}

static GBytes *render(const RhStory *story, GError **error)
{
    const RhExportFormat format = story->request.format;
    GBytes *bytes =
        story->painter || format == RH_EXPORT_TEXT ? formats[format].render(story) : NULL;

    if (!bytes && !g_cancellable_set_error_if_cancelled(story->cancellable, error))
        rh_fail(error, RH_ERROR_INVALID, _("The board could not be drawn."));
    return bytes;
}

GBytes *rh_export_render(RhDocument *document, const RhExportRequest *request,
                         RhExportProgress progress, gpointer data, GError **error)
{
    g_autoptr(RhStory) story = rh_story_new(document, request);

    story->progress = progress;
    story->progress_data = data;
    return render(story, error);
}

static gboolean fail_to_write(int code, GError **error)
{
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), _("It cannot be written: %s."),
                g_strerror(code));
    return FALSE;
}

/* Before the work, so that a wrong folder does not cost the wait. */
static gboolean check_target(RhDocument *document, const char *path, GError **error)
{
    const char *own = rh_game_file_get_path(rh_game_file_of(document));
    const int fault = rh_file_check_folder(path);
    GStatBuf target, source;

    if (fault != 0)
        return fail_to_write(fault, error);
    if (g_stat(path, &target) != 0)
        return TRUE;
    if (!S_ISREG(target.st_mode))
        return rh_fail(error, RH_ERROR_INVALID, _("It is not an ordinary file."));
    if (own && g_stat(own, &source) == 0 && source.st_dev == target.st_dev &&
        source.st_ino == target.st_ino)
        return rh_fail(error, RH_ERROR_INVALID, _("It is the game’s own file."));
    return TRUE;
}

static gboolean write_bytes(GBytes *bytes, const char *path, GError **error)
{
    return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                               error);
}

gboolean rh_export_write(RhDocument *document, const RhExportRequest *request, const char *path,
                         RhExportProgress progress, gpointer data, GError **error)
{
    if (!check_target(document, path, error))
        return FALSE;

    g_autoptr(GBytes) bytes = rh_export_render(document, request, progress, data, error);

    return bytes && write_bytes(bytes, path, error);
}

typedef struct {
    RhStory *story;
    char *path;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;

    rh_story_free(job->story);
    g_free(job->path);
    g_free(job);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;

    job->story->cancellable = cancellable;

    g_autoptr(GBytes) bytes = render(job->story, &error);

    if (bytes && !g_cancellable_set_error_if_cancelled(cancellable, &error) &&
        write_bytes(bytes, job->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void rh_export_write_async(RhDocument *document, const RhExportRequest *request, const char *path,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    GError *error = NULL;

    if (!check_target(document, path, &error)) {
        g_task_return_error(task, error);
        return;
    }

    Job *job = g_new(Job, 1);

    *job = (Job){rh_story_new(document, request), g_strdup(path)};
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, write_in_thread);
}

gboolean rh_export_write_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
