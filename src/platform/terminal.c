#include "platform/terminal.h"

#include <gio/gunixinputstream.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

gboolean rh_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

GInputStream *rh_standard_input(void)
{
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);
}

static struct termios echoing;

static void show_typing(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &echoing);
}

/* Ctrl+C must not leave the terminal blind. */
static void interrupted(int number)
{
    show_typing();
    signal(number, SIG_DFL);
    raise(number);
}

static char *read_line(void)
{
    char line[1024];

    if (!fgets(line, sizeof line, stdin))
        return NULL;
    return g_strndup(line, strcspn(line, "\r\n"));
}

char *rh_read_secret(const char *prompt)
{
    if (tcgetattr(STDIN_FILENO, &echoing) != 0)
        return read_line();

    struct termios silent = echoing;
    void (*const before)(int) = signal(SIGINT, interrupted);

    silent.c_lflag = (silent.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    fputs(prompt, stderr);

    char *line = read_line();

    show_typing();
    signal(SIGINT, before);
    return line;
}

void rh_survive_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}
