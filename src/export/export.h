/* Exports the line that a document has on show. A file holds only what its viewer may know: unless
 * that is RH_ALL_SEEING, not even the seed. */
#pragma once

#include "draw/scene.h"
#include "log/document.h"

typedef enum {
    RH_EXPORT_HTML, /* the whole replay as one page that needs no network, light and dark */
    RH_EXPORT_TEXT, /* a transcript, with the notes */
    RH_EXPORT_PNG,  /* the board at one position */
    RH_EXPORT_SVG,
} RhExportFormat;

/* Such as ".html". */
const char *rh_export_suffix(RhExportFormat format);

/* By the suffix of a file's name, in any letter case. The error lists the suffixes. */
gboolean rh_export_format_of(const char *path, RhExportFormat *format, GError **error);

typedef struct {
    RhExportFormat format;
    int viewer; /* a seat, RH_NO_SEAT or RH_ALL_SEEING */
    /* For a page: whether to review the game, for the graph and the mistakes. It takes seconds,
     * unless it is cached. Without it, the graph is of the score. */
    gboolean review;
    const RhOptions *preferences; /* by the painter's table, or NULL for its defaults */

    gboolean starts_at_position; /* a page opens at `position`, and not at the first decision */

    /* For a picture. A PNG has twice as many pixels each way. */
    guint position;
    RhTheme theme;
    int width;
    int height;
} RhExportRequest;

/* The usual request: for the log's viewer or the only seat, at the cursor, light, and with a review
 * once the game is finished. Whoever asks for one before that should record it: see
 * rh_document_record_help(). */
RhExportRequest rh_export_request(RhDocument *document, RhExportFormat format);

/* Told on the calling thread how far the work has come, from 0 to 1. */
typedef void (*RhExportProgress)(double share, gpointer data);

/* The contents of the file. `progress` may be NULL. */
GBytes *rh_export_render(RhDocument *document, const RhExportRequest *request,
                         RhExportProgress progress, gpointer data, GError **error);

/* Replaces the file atomically, but never the game's own. Messages leave naming it to the caller.
 */
gboolean rh_export_write(RhDocument *document, const RhExportRequest *request, const char *path,
                         RhExportProgress progress, gpointer data, GError **error);

/* The same on another thread, from a copy taken now. The callback has no source object. */
void rh_export_write_async(RhDocument *document, const RhExportRequest *request, const char *path,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
gboolean rh_export_write_finish(GAsyncResult *result, GError **error);
