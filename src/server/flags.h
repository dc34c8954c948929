/* The server's command line. */
#pragma once

#include "server/http/limits.h"

#include <gio/gio.h>

typedef struct {
    GInetSocketAddress *listen;
    GInetSocketAddress *metrics; /* NULL for none */
    GInetAddress *proxy;         /* likewise */
    char *data_dir;
    guint bot_delay_ms;
    RhLimits limits;
    gboolean close_registration;
    gboolean version;
    GStrv command; /* an operator's command with its operands, or NULL to serve */
} RhFlags;

/* `flags` starts zeroed. Exits after --help. */
gboolean rh_flags_parse(RhFlags *flags, char **argv, const char *commands_help, GError **error);
void rh_flags_clear(RhFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhFlags, rh_flags_clear)
