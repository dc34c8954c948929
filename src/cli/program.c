#include "cli/program.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { EXIT_POLL_US = 1000 };

struct RhProgram {
    GPid pid; /* also its process group; 0 if it never started */
    int input;
    int output;
};

static void set_up_child(gpointer data)
{
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
#ifdef __linux__
    /* Ctrl+C does not reach a group of its own. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

RhProgram *rh_program_start(const char *command)
{
    const char *arguments[] = {"/bin/sh", "-c", command, NULL};
    RhProgram *self = g_new0(RhProgram, 1);

    signal(SIGPIPE, SIG_IGN);
    if (g_spawn_async_with_pipes(NULL, (char **)arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                 set_up_child, NULL, &self->pid, &self->input, &self->output, NULL,
                                 NULL))
        g_unix_set_fd_nonblocking(self->input, TRUE, NULL);
    else
        self->pid = 0;
    return self;
}

static gboolean wait_until_ready(int fd, short events, gint64 deadline)
{
    for (gint64 left; (left = deadline - g_get_monotonic_time()) > 0;) {
        if (poll(&(struct pollfd){fd, events}, 1, (int)MIN(left / 1000 + 1, G_MAXINT)) > 0)
            return TRUE;
    }
    return FALSE;
}

/* FALSE only if time ran out: a program that has closed its input may still have answered. */
static gboolean send_line(RhProgram *self, const char *line, gint64 deadline)
{
    g_autofree char *whole = g_strconcat(line, "\n", NULL);

    for (const char *rest = whole; *rest;) {
        if (!wait_until_ready(self->input, POLLOUT, deadline))
            return FALSE;

        const gssize written = write(self->input, rest, strlen(rest));

        if (written < 0 && errno != EAGAIN && errno != EINTR)
            break;
        rest += MAX(written, 0);
    }
    return TRUE;
}

RhProgramStatus rh_program_ask(RhProgram *self, const char *line, gint64 deadline, GString *answer)
{
    g_string_truncate(answer, 0);
    if (!self->pid)
        return RH_PROGRAM_ENDED;
    if (!send_line(self, line, deadline))
        return RH_PROGRAM_STALLED;
    /* Answers are a few bytes long, so there is no buffer to keep. */
    for (char byte = 0; wait_until_ready(self->output, POLLIN, deadline);) {
        if (read(self->output, &byte, 1) != 1)
            return answer->len > 0 ? RH_PROGRAM_ANSWERED : RH_PROGRAM_ENDED;
        if (byte == '\n')
            return RH_PROGRAM_ANSWERED;
        if (answer->len <= RH_MAX_LINE_BYTES)
            g_string_append_c(answer, byte);
    }
    return RH_PROGRAM_STALLED;
}

/* Leaves it unreaped, so that its id cannot pass to another process before the group is killed. */
static gboolean has_exited(GPid pid)
{
    siginfo_t info = {0};

    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void rh_program_stop(RhProgram *self, const char *line, gint64 deadline)
{
    if (self->pid) {
        if (line)
            send_line(self, line, deadline);
        close(self->input);
        while (!has_exited(self->pid) && g_get_monotonic_time() < deadline)
            g_usleep(EXIT_POLL_US);
        kill(-self->pid, SIGKILL);
        waitpid(self->pid, NULL, 0);
        close(self->output);
    }
    g_free(self);
}
