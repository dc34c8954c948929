#include "cli/bot-process.h"

#include "cli/protocol.h"
#include "platform/shell-command.h"
#include "platform/terminal.h"

/* No wait is longer than a tick, and none counts for more: the rest was not the program's fault. */
enum { TICK_MS = 50 };

/* A program is not heard while it is this far behind with its reading. */
enum { MOST_UNSENT_BYTES = 8 << 20 };

/* More than a pipe holds, so one look finds any answer, but ends even if the program floods it. */
enum { MOST_BYTES_AT_A_LOOK = 1 << 20, CHUNK_BYTES = 4096 };

struct RhBotProcess {
    RhShellCommand command; /* its process is NULL if it never started */
    GMainContext *context;
    GString *unsent;
    GString *unread;
    gboolean done_waiting;
};

typedef struct {
    gint64 left_us;
    gint64 counted_to;
} Patience;

RhBotProcess *rh_bot_process_start(const char *command)
{
    RhBotProcess *self = g_new0(RhBotProcess, 1);

    rh_survive_broken_pipes();
    rh_shell_command_start(&self->command, command, NULL);
    self->context = g_main_context_new();
    self->unsent = g_string_new(NULL);
    self->unread = g_string_new(NULL);
    return self;
}

static GPollableOutputStream *input_of(RhBotProcess *self)
{
    return G_POLLABLE_OUTPUT_STREAM(g_subprocess_get_stdin_pipe(self->command.process));
}

static GPollableInputStream *output_of(RhBotProcess *self)
{
    return G_POLLABLE_INPUT_STREAM(g_subprocess_get_stdout_pipe(self->command.process));
}

static Patience patience_for(double seconds)
{
    return (Patience){(gint64)(seconds * G_USEC_PER_SEC), g_get_monotonic_time()};
}

static void wake_on(RhBotProcess *self, GSource *source, GPtrArray *attached)
{
    g_source_set_dummy_callback(source);
    g_source_attach(source, self->context);
    g_ptr_array_add(attached, source);
}

static void drop_source(gpointer source)
{
    g_source_destroy(source);
    g_source_unref(source);
}

/* Waits for at most a tick, until there may be something to do. */
static void wait_a_little(RhBotProcess *self, gboolean listening, Patience *patience)
{
    const gint64 tick_us = MIN(patience->left_us, TICK_MS * G_TIME_SPAN_MILLISECOND);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(drop_source);

    wake_on(self, g_timeout_source_new((guint)(tick_us / G_TIME_SPAN_MILLISECOND + 1)), sources);
    if (self->unsent->len > 0)
        wake_on(self, g_pollable_output_stream_create_source(input_of(self), NULL), sources);
    if (listening)
        wake_on(self, g_pollable_input_stream_create_source(output_of(self), NULL), sources);
    g_main_context_iteration(self->context, TRUE);

    const gint64 now = g_get_monotonic_time();

    patience->left_us -= MIN(now - patience->counted_to, 2 * TICK_MS * G_TIME_SPAN_MILLISECOND);
    patience->counted_to = now;
}

/* What a program will never read is dropped: one that has closed its input may still answer. */
static void send_some(RhBotProcess *self)
{
    g_autoptr(GError) error = NULL;

    if (self->unsent->len == 0)
        return;

    const gssize sent = g_pollable_output_stream_write_nonblocking(
        input_of(self), self->unsent->str, self->unsent->len, NULL, &error);

    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        g_string_erase(self->unsent, 0, sent);
}

/* Moves unread bytes to `answer`, and returns whether they ended its line. */
static gboolean take_unread(RhBotProcess *self, GString *answer)
{
    gboolean complete = FALSE;
    gsize taken = 0;

    while (!complete && taken < self->unread->len)
        complete = rh_protocol_add_byte(answer, self->unread->str[taken++]);
    g_string_erase(self->unread, 0, (gssize)taken);
    return complete;
}

/* RH_PROCESS_STALLED if there is no whole answer yet. */
static RhProcessStatus look_for_answer(RhBotProcess *self, GString *answer)
{
    for (gssize seen = 0; !take_unread(self, answer);) {
        g_autoptr(GError) error = NULL;
        char chunk[CHUNK_BYTES];

        if (seen > MOST_BYTES_AT_A_LOOK)
            return RH_PROCESS_STALLED;

        const gssize count = g_pollable_input_stream_read_nonblocking(output_of(self), chunk,
                                                                      sizeof chunk, NULL, &error);

        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            return RH_PROCESS_STALLED;
        if (count <= 0)
            return answer->len > 0 ? RH_PROCESS_ANSWERED : RH_PROCESS_ENDED;
        g_string_append_len(self->unread, chunk, count);
        seen += count;
    }
    return RH_PROCESS_ANSWERED;
}

RhProcessStatus rh_bot_process_ask(RhBotProcess *self, const char *line, double seconds,
                                   GString *answer)
{
    Patience patience = patience_for(seconds);

    g_string_truncate(answer, 0);
    if (!self->command.process)
        return RH_PROCESS_ENDED;
    g_string_append_c(g_string_append(self->unsent, line), '\n');
    for (;;) {
        send_some(self);

        const gboolean listening = self->unsent->len <= MOST_UNSENT_BYTES;
        const RhProcessStatus status =
            listening ? look_for_answer(self, answer) : RH_PROCESS_STALLED;

        if (status != RH_PROCESS_STALLED || patience.left_us <= 0)
            return status;
        wait_a_little(self, listening, &patience);
    }
}

static void waited_cb(GObject *process, GAsyncResult *result, gpointer data)
{
    RhBotProcess *self = data;

    self->done_waiting = TRUE;
}

void rh_bot_process_take_leave(RhBotProcess *self, const char *line, double seconds)
{
    Patience patience = patience_for(seconds);

    if (!self->command.process)
        return;
    if (line)
        g_string_append_c(g_string_append(self->unsent, line), '\n');
    for (send_some(self); self->unsent->len > 0 && patience.left_us > 0; send_some(self))
        wait_a_little(self, FALSE, &patience);
    g_string_truncate(self->unsent, 0);
    g_output_stream_close(G_OUTPUT_STREAM(input_of(self)), NULL, NULL);

    g_autoptr(GCancellable) waiting = g_cancellable_new();

    g_main_context_push_thread_default(self->context);
    g_subprocess_wait_async(self->command.process, waiting, waited_cb, self);
    g_main_context_pop_thread_default(self->context);
    while (!self->done_waiting && patience.left_us > 0)
        wait_a_little(self, FALSE, &patience);
    g_cancellable_cancel(waiting);
    while (!self->done_waiting)
        g_main_context_iteration(self->context, TRUE);
}

void rh_bot_process_free(RhBotProcess *self)
{
    if (self->command.process)
        rh_shell_command_end(&self->command);
    g_main_context_unref(self->context);
    g_string_free(self->unsent, TRUE);
    g_string_free(self->unread, TRUE);
    g_free(self);
}
