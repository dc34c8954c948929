#include "export/writer.h"

enum { MOST_PENDING = 1 << 16 };

RhWriter rh_writer_begin(GOutputStream *stream)
{
    return (RhWriter){stream, g_string_new(NULL)};
}

static void drain(RhWriter *self)
{
    if (!self->error)
        g_output_stream_write_all(self->stream, self->pending->str, self->pending->len, NULL, NULL,
                                  &self->error);
    g_string_truncate(self->pending, 0);
}

gboolean rh_writer_end(RhWriter *self, GError **error)
{
    drain(self);
    g_string_free(self->pending, TRUE);
    if (!self->error)
        return TRUE;
    g_propagate_error(error, self->error);
    return FALSE;
}

void rh_writer_add_bytes(RhWriter *self, const void *bytes, gsize length)
{
    g_string_append_len(self->pending, bytes, (gssize)length);
    if (self->pending->len > MOST_PENDING)
        drain(self);
}

void rh_writer_add(RhWriter *self, const char *text)
{
    rh_writer_add_bytes(self, text, strlen(text));
}

void rh_writer_add_markup(RhWriter *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    rh_writer_add(self, markup);
}
