/* Reads standard input line by line, while the main context goes on running. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GBufferedInputStream *input;
    GCancellable *filling; /* NULL unless it waits for input */
    GString *line;         /* as rh_protocol_add_byte() leaves it */
    gboolean complete;
    gboolean ended;
} RhLineReader;

/* It must stay where it is once it has been polled. */
RhLineReader rh_line_reader_new(void);
void rh_line_reader_clear(RhLineReader *self);

/* Whether `line` is the next one. If not, the main context is woken when there is more to say. */
gboolean rh_line_reader_poll(RhLineReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhLineReader, rh_line_reader_clear)
