/* The operator's commands, which docs/running-a-server.md describes. */
#pragma once

#include <glib.h>

/* For --help. */
char *rh_operator_describe_commands(void);

/* `words` are the command and its operands. Wrong usage is RH_ERROR_USAGE. */
gboolean rh_operator_run(GStrv words, const char *data_dir, GError **error);
