/* The subprocess is a guard, and the shell is its child. The guard reads a pipe, the lifeline,
 * whose other end only we hold: the system closes that even if we are killed. Neither is in our
 * process group, so the terminal's Ctrl+C and Ctrl+Z reach only us.
 *
 * The guard never execs, so it may make only the calls that are safe in a signal handler. */
#include "platform/shell-command.h"

#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { GUARDS_LIFELINE = 3 };

static void wake(int signal_number)
{
}

/* Reaps orphans, but not the shell: its id must not pass on before its group is killed. */
static gboolean has_exited(pid_t shell)
{
    for (;;) {
        siginfo_t child = {0};

        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == shell)
            return TRUE;
        if (child.si_pid == 0)
            return FALSE;
        waitpid(child.si_pid, NULL, 0);
    }
}

static void wait_for_the_end(pid_t shell)
{
    struct pollfd lifeline = {GUARDS_LIFELINE, POLLIN};
    sigset_t all_but_children;

    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    while (!has_exited(shell) && lifeline.revents == 0)
        ppoll(&lifeline, 1, NULL, &all_but_children);
}

/* Those who left the shell's group, as `timeout` and daemons do, become the guard's children when
 * their parents die. Only Linux lists them. Returns whether there were any. */
static gboolean kill_children(void)
{
    const int list = open("/proc/thread-self/children", O_RDONLY);
    gboolean found = FALSE;
    pid_t child = 0;

    for (char digit = 0; read(list, &digit, 1) == 1;) {
        if (digit >= '0' && digit <= '9') {
            child = 10 * child + (digit - '0');
        } else if (child > 0) {
            found |= kill(child, SIGKILL) == 0;
            child = 0;
        }
    }
    close(list);
    return found;
}

static G_NORETURN void guard(pid_t shell)
{
    setpgid(shell, shell);
    for (int stream = 0; stream < GUARDS_LIFELINE; stream++)
        close(stream);
    closefrom(GUARDS_LIFELINE + 1);
    wait_for_the_end(shell);
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, NULL, 0);
    while (kill_children())
        waitpid(-1, NULL, 0);
    _exit(0);
}

/* Returns only in the process that is to become the shell. */
static void split_off_guard(gpointer unused)
{
    sigset_t all, usual;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

    const pid_t shell = fork();

    if (shell < 0)
        _exit(1);
    if (shell > 0)
        guard(shell);
    setpgid(0, 0);
    close(GUARDS_LIFELINE);
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

static void stop_blocking(gpointer pipe)
{
    g_unix_set_fd_nonblocking(g_file_descriptor_based_get_fd(pipe), TRUE, NULL);
}

gboolean rh_shell_command_start(RhShellCommand *self, const char *command, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    int ends[2];

    if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
        return FALSE;
    g_subprocess_launcher_take_fd(launcher, ends[0], GUARDS_LIFELINE);
    g_subprocess_launcher_set_child_setup(launcher, split_off_guard, NULL, NULL);
    *self = (RhShellCommand){
        g_subprocess_launcher_spawn(launcher, error, "/bin/sh", "-c", command, NULL), ends[1]};
    if (!self->process) {
        close(ends[1]);
        return FALSE;
    }
    stop_blocking(g_subprocess_get_stdin_pipe(self->process));
    stop_blocking(g_subprocess_get_stdout_pipe(self->process));
    return TRUE;
}

void rh_shell_command_end(RhShellCommand *self)
{
    close(self->lifeline);
    g_subprocess_wait(self->process, NULL, NULL);
    g_clear_object(&self->process);
}
