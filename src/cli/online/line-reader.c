#include "cli/online/line-reader.h"

#include "cli/protocol.h"
#include "platform/terminal.h"

RhLineReader rh_line_reader_new(void)
{
    g_autoptr(GInputStream) raw = rh_standard_input();

    return (RhLineReader){G_BUFFERED_INPUT_STREAM(g_buffered_input_stream_new(raw)),
                          .line = g_string_new(NULL)};
}

void rh_line_reader_clear(RhLineReader *self)
{
    g_cancellable_cancel(self->filling);
    while (self->filling)
        g_main_context_iteration(NULL, TRUE);
    g_object_unref(self->input);
    g_string_free(self->line, TRUE);
}

static void filled_cb(GObject *input, GAsyncResult *result, gpointer data)
{
    RhLineReader *self = data;

    self->ended = g_buffered_input_stream_fill_finish(self->input, result, NULL) <= 0;
    g_clear_object(&self->filling);
}

gboolean rh_line_reader_poll(RhLineReader *self)
{
    if (self->filling)
        return FALSE;
    if (self->complete)
        g_string_truncate(self->line, 0);
    self->complete = self->ended && self->line->len > 0;
    while (!self->complete && g_buffered_input_stream_get_available(self->input) > 0)
        self->complete = rh_protocol_add_byte(
            self->line, (char)g_buffered_input_stream_read_byte(self->input, NULL, NULL));
    if (!self->complete && !self->ended) {
        self->filling = g_cancellable_new();
        g_buffered_input_stream_fill_async(self->input, -1, G_PRIORITY_DEFAULT, self->filling,
                                           filled_cb, self);
    }
    return self->complete;
}
