/* The time played in a document. It counts while it is set running, the main line is unfinished and
 * nothing is being tried. It starts stopped. Undo gives no time back. */
#pragma once

#include "log/document.h"

typedef struct RhClock RhClock;

/* Lives as long as the document. */
RhClock *rh_document_clock(RhDocument *document);

void rh_clock_set_running(RhClock *self, gboolean running);
gboolean rh_clock_is_counting(RhClock *self);
guint64 rh_clock_get_ms(RhClock *self);
guint rh_clock_get_seconds(RhClock *self);

/* Makes a change of the time since the last move, as before closing. */
void rh_clock_record(RhClock *self);
