/* A libuv loop that runs inside the default main context. GLib's own would poll every socket at
 * each turn, which is too slow for thousands. */
#pragma once

#include <glib.h>
#include <uv.h>

typedef struct RhLoop RhLoop;

RhLoop *rh_loop_new(void);

/* Once its handles have closed. */
void rh_loop_free(RhLoop *self);

uv_loop_t *rh_loop_get_uv(RhLoop *self);
