#include "server/tables/agenda.h"

struct RhAgenda {
    GSource source;
    GSequence *timed;
    GQueue soon;
};

static RhAlarm *earliest(RhAgenda *self)
{
    return g_sequence_is_empty(self->timed)
               ? NULL
               : g_sequence_get(g_sequence_get_begin_iter(self->timed));
}

/* A ready time would wake the loop with a system call whenever it changed. */
static gboolean prepare(GSource *source, int *timeout)
{
    RhAgenda *self = (RhAgenda *)source;
    const RhAlarm *first = earliest(self);

    if (self->soon.length > 0)
        *timeout = 0;
    else if (first)
        *timeout = (int)CLAMP((first->at - g_source_get_time(source) + 999) / 1000, 0, G_MAXINT);
    else
        *timeout = -1;
    return *timeout == 0;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    RhAgenda *self = (RhAgenda *)source;

    for (RhAlarm *due; (due = earliest(self)) && due->at <= g_source_get_time(source);) {
        g_clear_pointer(&due->timed, g_sequence_remove);
        rh_agenda_ring_soon(self, due);
    }
    /* Those that are added meanwhile wait, so that sockets get their turn. */
    for (guint left = self->soon.length; left > 0 && self->soon.length > 0; left--) {
        RhAlarm *alarm = g_steal_pointer(&g_queue_pop_head_link(&self->soon)->data);

        alarm->func(alarm->data);
    }
    return G_SOURCE_CONTINUE;
}

RhAgenda *rh_agenda_new(void)
{
    static GSourceFuncs funcs = {.prepare = prepare, .dispatch = dispatch};
    RhAgenda *self = (RhAgenda *)g_source_new(&funcs, sizeof *self);

    self->timed = g_sequence_new(NULL);
    g_source_attach(&self->source, NULL);
    return self;
}

void rh_agenda_free(RhAgenda *self)
{
    g_sequence_free(self->timed);
    g_source_destroy(&self->source);
    g_source_unref(&self->source);
}

static int compare_alarms(gconstpointer a, gconstpointer b, gpointer unused)
{
    const gint64 first = ((const RhAlarm *)a)->at;
    const gint64 second = ((const RhAlarm *)b)->at;

    return (first > second) - (first < second);
}

void rh_agenda_ring_by(RhAgenda *self, RhAlarm *alarm, gint64 at)
{
    if (alarm->timed && alarm->at <= at)
        return;
    g_clear_pointer(&alarm->timed, g_sequence_remove);
    alarm->at = at;
    alarm->timed = g_sequence_insert_sorted(self->timed, alarm, compare_alarms, NULL);
}

void rh_agenda_ring_soon(RhAgenda *self, RhAlarm *alarm)
{
    if (alarm->soon.data)
        return;
    alarm->soon.data = alarm;
    g_queue_push_tail_link(&self->soon, &alarm->soon);
}

void rh_agenda_cancel(RhAgenda *self, RhAlarm *alarm)
{
    g_clear_pointer(&alarm->timed, g_sequence_remove);
    if (g_steal_pointer(&alarm->soon.data))
        g_queue_unlink(&self->soon, &alarm->soon);
}
