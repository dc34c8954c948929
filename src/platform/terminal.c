#include "platform/terminal.h"

#include <gio/gunixinputstream.h>
#include <signal.h>
#include <unistd.h>

gboolean rh_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

GInputStream *rh_standard_input(void)
{
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);
}

void rh_survive_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}
