/* Any number of alarms behind one source of the default main context, whose every turn would
 * otherwise visit them all. Times are monotonic. */
#pragma once

#include <glib.h>

typedef struct RhAgenda RhAgenda;

/* Zero all but `func` and `data`. */
typedef struct {
    void (*func)(gpointer data);
    gpointer data;
    gint64 at;
    GSequenceIter *timed; /* NULL unless it is set */
    GList soon;           /* without data unless it is to ring soon */
} RhAlarm;

RhAgenda *rh_agenda_new(void);
void rh_agenda_free(RhAgenda *self);

/* It will ring no later than this. An earlier time that is already set stands. */
void rh_agenda_ring_by(RhAgenda *self, RhAlarm *alarm, gint64 at);

/* It will ring at the loop's next turn, as well as at any time that is set. */
void rh_agenda_ring_soon(RhAgenda *self, RhAlarm *alarm);

void rh_agenda_cancel(RhAgenda *self, RhAlarm *alarm);
