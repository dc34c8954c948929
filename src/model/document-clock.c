/* The clock of active play. */
#include "model/document-private.h"

static gboolean time_counts(RhDocument *self)
{
    return self->trying == RH_MAIN_LINE && !rh_document_is_finished(self);
}

void rh_document_settle_clock(RhDocument *self)
{
    const gint64 now = g_get_monotonic_time();

    /* The action that ends a game settles its time, and with it the score. */
    if (self->trying == RH_MAIN_LINE && !time_counts(self))
        self->unrecorded_us = 0;
    else if (self->ticking_since)
        self->unrecorded_us += now - self->ticking_since;
    self->ticking_since = self->clock_running && time_counts(self) ? now : 0;
}

void rh_document_stamp(RhDocument *self, RhRecord *record)
{
    if (record->variation != RH_MAIN_LINE)
        return;
    rh_document_settle_clock(self);
    record->ms = (guint)MIN(self->unrecorded_us / 1000, G_MAXINT);
    record->at = g_get_real_time() / 1000;
}

void rh_document_set_clock_running(RhDocument *self, gboolean running)
{
    self->clock_running = running;
    rh_document_settle_clock(self);
}

void rh_document_add_time(RhDocument *self, guint ms)
{
    if (time_counts(self))
        self->unrecorded_us += (gint64)ms * 1000;
}

guint rh_document_get_seconds(RhDocument *self)
{
    rh_document_settle_clock(self);
    return (guint)MIN((self->history->ms + (guint64)self->unrecorded_us / 1000) / 1000, G_MAXINT);
}
