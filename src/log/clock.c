#include "log/clock.h"

#include "log/document-private.h"

static gboolean time_counts(RhClock *self)
{
    return self->document->head.branch == RH_MAIN_LINE && !rh_document_is_finished(self->document);
}

void rh_clock_settle(RhClock *self)
{
    const gint64 now = g_get_monotonic_time();

    /* The action that ends a game settles its time, and with it the score. */
    if (self->document->head.branch == RH_MAIN_LINE && !time_counts(self))
        self->unrecorded_us = 0;
    else if (self->ticking_since)
        self->unrecorded_us += now - self->ticking_since;
    self->ticking_since = self->running && time_counts(self) ? now : 0;
}

void rh_clock_stamp(RhClock *self, RhChange *change)
{
    if (change->variation != RH_MAIN_LINE)
        return;
    rh_clock_settle(self);
    change->ms = (guint)MIN(self->unrecorded_us / 1000, G_MAXINT);
    change->at = g_get_real_time() / 1000;
}

void rh_clock_set_running(RhClock *self, gboolean running)
{
    self->running = running;
    rh_clock_settle(self);
}

RhClock *rh_document_clock(RhDocument *document)
{
    return &document->clock;
}

gboolean rh_clock_is_counting(RhClock *self)
{
    return self->ticking_since != 0;
}

guint64 rh_clock_get_ms(RhClock *self)
{
    rh_clock_settle(self);
    return self->document->data->ms + (guint64)self->unrecorded_us / 1000;
}

guint rh_clock_get_seconds(RhClock *self)
{
    const guint64 seconds = rh_clock_get_ms(self) / 1000;

    return (guint)MIN(seconds, G_MAXINT);
}

void rh_clock_record(RhClock *self)
{
    RhChange time = {.type = RH_CHANGE_TIME};

    rh_clock_stamp(self, &time);
    if (time.ms > 0)
        rh_document_commit(self->document, &time, 1, NULL);
}
