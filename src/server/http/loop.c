#include "server/http/loop.h"

struct RhLoop {
    GSource source;
    uv_loop_t uv;
};

static gboolean prepare(GSource *source, int *timeout)
{
    RhLoop *self = (RhLoop *)source;

    uv_update_time(&self->uv);
    *timeout = uv_backend_timeout(&self->uv);
    return *timeout == 0;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    uv_run(&((RhLoop *)source)->uv, UV_RUN_NOWAIT);
    return G_SOURCE_CONTINUE;
}

RhLoop *rh_loop_new(void)
{
    static GSourceFuncs funcs = {.prepare = prepare, .dispatch = dispatch};
    RhLoop *self = (RhLoop *)g_source_new(&funcs, sizeof *self);
    const int failure = uv_loop_init(&self->uv);

    if (failure)
        g_error("uv_loop_init: %s", uv_strerror(failure));
    g_source_add_unix_fd(&self->source, uv_backend_fd(&self->uv), G_IO_IN);
    g_source_attach(&self->source, NULL);
    return self;
}

void rh_loop_free(RhLoop *self)
{
    g_source_destroy(&self->source);
    uv_loop_close(&self->uv);
    g_source_unref(&self->source);
}

uv_loop_t *rh_loop_get_uv(RhLoop *self)
{
    return &self->uv;
}
