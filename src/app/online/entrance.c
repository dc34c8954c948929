#include "app/online/entrance.h"

static void free_entrance(gpointer data)
{
    RhEntrance *self = data;

    g_free(self->wish.address);
    g_free(self->wish.name);
    g_free(self);
}

static RhTicket *join(RhEntrance *self, GCancellable *cancellable, GError **error)
{
    RhLobbyView lobby;

    if (!rh_table_look(&self->wish, &lobby, cancellable, error))
        return NULL;
    self->wish.game = (char *)lobby.game->id;
    return rh_table_join(&self->wish, self->watch, cancellable, error);
}

static void seek_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    RhEntrance *self = data;
    GError *error = NULL;
    RhTicket *ticket = self->wish.game
                           ? rh_table_create(&self->wish, &self->options, cancellable, &error)
                           : join(self, cancellable, &error);

    if (ticket)
        g_task_return_pointer(task, ticket, (GDestroyNotify)rh_ticket_unref);
    else
        g_task_return_error(task, error);
}

void rh_entrance_seek_async(const RhEntrance *entrance, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    RhEntrance *copy = g_memdup2(entrance, sizeof *entrance);

    copy->wish.address = g_strdup(entrance->wish.address);
    copy->wish.name = g_strdup(entrance->wish.name);
    g_task_set_task_data(task, copy, free_entrance);
    g_task_run_in_thread(task, seek_in_thread);
}

RhTicket *rh_entrance_seek_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
