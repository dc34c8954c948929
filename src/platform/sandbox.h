/* Where a path leads in a Flatpak, going by /.flatpak-info and the mount that holds it. */
#pragma once

#include <glib.h>

typedef enum {
    RH_PLACE_HOST,    /* the computer's own files; outside a sandbox, everything */
    RH_PLACE_LENT,    /* the document portal's, whose path may not outlive the login */
    RH_PLACE_SANDBOX, /* memory of the sandbox's own: it lacks the user's files, and keeps none */
} RhPlace;

/* The file need not exist. */
RhPlace rh_sandbox_locate(const char *path);

/* The shell command that runs this program again as it was run, but with the folder of `path` in
 * reach. Give the path as the user did, and only one that is in RH_PLACE_SANDBOX. */
char *rh_sandbox_suggest_command(const char *path);
