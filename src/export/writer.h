/* Private to export: output that goes to a stream as it is made. The first failure is kept for the
 * end, and all after it is dropped. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GOutputStream *stream;
    GString *pending;
    GError *error;
} RhWriter;

RhWriter rh_writer_begin(GOutputStream *stream);

/* Writes what is pending and frees the rest. It leaves the stream open. */
gboolean rh_writer_end(RhWriter *self, GError **error);

void rh_writer_add(RhWriter *self, const char *text);
void rh_writer_add_bytes(RhWriter *self, const void *bytes, gsize length);

/* `format` is markup, and every argument is escaped as text. */
void rh_writer_add_markup(RhWriter *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
