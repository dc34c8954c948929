/* Exports the line that a document has on show; or, as a page, the game with its variations. A file
 * holds only what rh_visibility_in_export() allows its viewer. */
#pragma once

#include "export/request.h"
#include "log/document.h"

/* By the suffix of a file's name, in any letter case. The error lists the suffixes. */
gboolean rh_export_format_of(const char *path, RhExportFormat *format, GError **error);

/* The usual request: for the log's viewer or the only seat, at the cursor, light, and with a review
 * once the game is finished. Whoever asks for one before that should record it: see
 * rh_document_record_help(). */
RhExportRequest rh_export_request(RhDocument *document, RhExportFormat format);

/* Replaces the file atomically, but never the game's own. Messages leave naming it to the caller.
 * `progress` may be NULL. A page whose review is slow is written twice, first without it: that one
 * stays if the work fails or is cancelled after RH_EXPORT_ADDING_REVIEW has been told. */
gboolean rh_export_write(RhDocument *document, const RhExportRequest *request, const char *path,
                         RhExportProgress progress, gpointer data, GError **error);

/* The same on another thread, from a copy taken now. `progress` may be NULL, and is told on
 * that thread, with `data`. The callback has no source object. */
void rh_export_write_async(RhDocument *document, const RhExportRequest *request, const char *path,
                           RhExportProgress progress, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean rh_export_write_finish(GAsyncResult *result, GError **error);
