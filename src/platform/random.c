#include "platform/random.h"

#include <errno.h>
#include <unistd.h>

void rh_random_fill(void *bytes, gsize size)
{
    /* It fails only on a kernel too old to run GTK, and anything weaker would be a secret in name
     * only. */
    if (getentropy(bytes, size) != 0)
        g_error("The system's random source failed: %s", g_strerror(errno));
}
