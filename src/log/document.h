/* An open game: a tree of actions with their events, from which nothing is ever erased. It does no
 * I/O; store/game-file.h gives it a file. Use it from one thread. This header says which game it
 * is and who plays, and each of its roles has another:
 *
 *   head.h        where play goes on. A host moves it.
 *   cursor.h      what Study has on show.
 *   variations.h  the lines tried in Study.
 *   clock.h       the time played.
 *   labels.h      the title, the star, and the count of help taken.
 *
 * Signals, emitted once all of those are up to date:
 *   "played" (guint first, guint count)  these events have just happened at the head. A handler
 *                                        may play on, but not undo.
 *   "jumped" ()                          the head moved otherwise: undo, redo, trying.
 *   "changed" ()                         after either, and after any other change, or change of the
 *                                        line on show; not for the cursor's position or the clock.
 * Read-only properties, with notification: "finished", "trying" (booleans), "cursor" (guint). */
#pragma once

#include "log/line.h"
#include "log/seat.h"

#include <glib-object.h>

#define RH_TYPE_DOCUMENT (rh_document_get_type())
G_DECLARE_FINAL_TYPE(RhDocument, rh_document, RH, DOCUMENT, GObject)

/* A new game. `seats` has an entry for each seat, or is NULL for people in all. `profile` and
 * `occasion`, such as "daily 2026-12-25", are only kept, and may be NULL. Fails for an unknown bot.
 */
RhDocument *rh_document_new(RhSetup *setup, const RhSeat *seats, const char *profile,
                            const char *occasion, GError **error);

RhSetup *rh_document_get_setup(RhDocument *self);
const RhGame *rh_document_get_game(RhDocument *self);
const char *rh_document_get_profile(RhDocument *self);
const char *rh_document_get_occasion(RhDocument *self);
GDateTime *rh_document_get_started(RhDocument *self);

int rh_document_get_seat_count(RhDocument *self);

/* NULL for a person. The strongest bot stands in for one that this release lacks. */
const RhBot *rh_document_get_bot(RhDocument *self, int seat);

/* “You” is the only person, if there is just one. */
const RhAudience *rh_document_get_audience(RhDocument *self);

/* Of the real game, whatever is being tried or shown. Its scores include any time bonus. */
gboolean rh_document_is_main_finished(RhDocument *self);
RhOutcome rh_document_get_main_outcome(RhDocument *self);

/* A copy of RH_MAIN_LINE or of a variation, from the set-up to its head; or of RH_PREVIEW_LINE,
 * which is NULL unless one is on show. */
RhLine *rh_document_copy_line(RhDocument *self, guint variation);
