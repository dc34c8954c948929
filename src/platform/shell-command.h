/* A shell command that cannot outlive this process, however that ends. Nor can anything that the
 * command starts. */
#pragma once

#include <gio/gio.h>

typedef struct {
    /* Has the command's standard input and output as pollable pipes that never block. It exits once
     * the shell has, and all that the shell left behind has been killed. */
    GSubprocess *process;
    int lifeline;
} RhShellCommand;

/* Standard error is this process's own. */
gboolean rh_shell_command_start(RhShellCommand *self, const char *command, GError **error);

/* Kills whatever is left of one that was started, and waits until that is done. */
void rh_shell_command_end(RhShellCommand *self);
