/* An open game: a tree of actions with their events, from which nothing is ever erased. Every
 * change is appended to its file before the call returns. Use it from one thread.
 * variations.h and storage.h hold the rest of its interface.
 *
 * The *head* is where play goes on: the end of the main line, or of the variation being tried.
 * The *cursor* is a position in the log, for Study, and is never saved.
 *
 * Signals, emitted once the engine and the log are up to date:
 *   "played" (guint first, guint count)  these events of the log have just happened at the head:
 *                                        animate them. A handler may play on, but not undo.
 *   "jumped" ()                          the head moved otherwise: undo, redo, trying.
 *   "changed" ()                         after either, and after any other record or change of the
 *                                        line on show; not for the cursor or the clock.
 * Read-only properties, with notification: "can-undo", "can-redo", "finished", "trying",
 * "starred" (booleans), "cursor", "shown" (guint), "title", "path", "save-error" (strings). */
#pragma once

#include "model/engine.h"
#include "model/event-log.h"

#define RH_TYPE_DOCUMENT (rh_document_get_type())
G_DECLARE_FINAL_TYPE(RhDocument, rh_document, RH, DOCUMENT, GObject)

/* The code with which play is refused once the file has reached its limit. */
#define RH_REFUSAL_LOG_FULL "LOG_FULL"

/* In characters. Longer text is cut. */
enum { RH_MAX_NAME_LENGTH = 200, RH_MAX_NOTE_LENGTH = 20000 };

/* As a seat's bot: an outside program, which the file never names. Only whoever started it can ask
 * it, so everywhere else the strongest bot stands in. */
#define RH_OUTSIDE_BOT "exec"

/* Who holds a seat. */
typedef struct {
    const char *bot;  /* the name of one of the game's bots, or NULL for a person */
    const char *name; /* what to call the seat, or NULL */
} RhSeat;

/* A new game, in memory until it is given a place (storage.h, library.h). `seats` has an entry for
 * each seat, or is NULL for people in all. `profile` may be NULL. Fails for an unknown bot, or for
 * content too large for a file. */
RhDocument *rh_document_new(RhSetup *setup, const RhSeat *seats, const char *profile,
                            GError **error);

/* The same for an occasion, such as "daily 2026-12-25", which the file only keeps; or for NULL. */
RhDocument *rh_document_new_for(RhSetup *setup, const RhSeat *seats, const char *profile,
                                const char *occasion, GError **error);

/* A new game with the same setup and seats, which saves in the same folder if this one was given
 * to rh_document_save_in() or a library. This one is left as it is. */
RhDocument *rh_document_restart(RhDocument *self, GError **error);

RhSetup *rh_document_get_setup(RhDocument *self);
const RhGame *rh_document_get_game(RhDocument *self);

/* The same two objects for the document's whole life. */
RhEngine *rh_document_get_engine(RhDocument *self);
RhEventLog *rh_document_get_log(RhDocument *self);

/* Unique to the file: a copy gets a new one. */
const char *rh_document_get_id(RhDocument *self);
const char *rh_document_get_profile(RhDocument *self);
const char *rh_document_get_occasion(RhDocument *self);
GDateTime *rh_document_get_started(RhDocument *self);

/* ---- Seats ---- */

int rh_document_get_seat_count(RhDocument *self);
const RhSeat *rh_document_get_seat(RhDocument *self, int seat);

/* NULL for a person. The strongest bot stands in for one that this release lacks. */
const RhBot *rh_document_get_bot(RhDocument *self, int seat);

/* “You” is the only person, if there is just one. */
const RhAudience *rh_document_get_audience(RhDocument *self);

/* Whose view to show at the head: the person to act, else the one who acted last, else the first.
 * RH_NO_SEAT if bots hold every seat. */
int rh_document_get_viewer(RhDocument *self);

/* ---- Playing, at the head. Each puts the head's line on show. `why` may be NULL. ---- */

typedef enum {
    RH_GESTURE_NEW,  /* one step of Undo */
    RH_GESTURE_JOIN, /* undone together with the gesture before it */
} RhGesture;

/* A person's action, as a gesture of its own. */
gboolean rh_document_play(RhDocument *self, const RhAction *action, RhRefusal *why);
gboolean rh_document_play_text(RhDocument *self, const char *text, RhRefusal *why);

/* Plays all the actions as one gesture, or none if any is refused. */
gboolean rh_document_play_all(RhDocument *self, const RhAction *actions, guint count,
                              RhChooser chooser, RhGesture gesture, RhRefusal *why);

/* Goes back to before the last gesture. After a person gave up, it takes back only that. */
gboolean rh_document_can_undo(RhDocument *self);
gboolean rh_document_undo(RhDocument *self);

/* Goes forward over one gesture and all that was joined to it, along the latest branch. */
gboolean rh_document_can_redo(RhDocument *self);
gboolean rh_document_redo(RhDocument *self);

/* The number of the action at the head. */
guint rh_document_get_head(RhDocument *self);

/* Moves the head back to just after action `number`, as one undo. Redo leads forward again. */
gboolean rh_document_go_back(RhDocument *self, guint number);

/* Ends the head's line without a result. Does nothing if it is finished. */
void rh_document_give_up(RhDocument *self, RhChooser chooser);
gboolean rh_document_is_given_up(RhDocument *self);

/* Whether the head's line is over or given up. */
gboolean rh_document_is_finished(RhDocument *self);

/* The outcome at the head. Once the main line is over, its scores include the time bonus. */
RhOutcome rh_document_get_outcome(RhDocument *self);

/* ---- The real game, whatever is being tried or shown ---- */

gboolean rh_document_is_main_finished(RhDocument *self);
RhOutcome rh_document_get_main_outcome(RhDocument *self);

/* The clock counts while it is set running, the main line is unfinished and nothing is being
 * tried. It starts stopped. Undo gives no time back. */
void rh_document_set_clock_running(RhDocument *self, gboolean running);
guint rh_document_get_seconds(RhDocument *self);

/* Adds time that was measured elsewhere, as if the clock had run. */
void rh_document_add_time(RhDocument *self, guint ms);

typedef enum {
    RH_HELP_HINT,
    RH_HELP_REVIEW,
} RhHelp;

/* Counts a hint, unless the main line is finished. Reviews count once for each place of its head.
 */
void rh_document_record_help(RhDocument *self, RhHelp help);
guint rh_document_get_hint_count(RhDocument *self);
guint rh_document_get_undo_count(RhDocument *self);

/* ---- Study ---- */

/* A position in the log. It follows the head while it is at the end, and is otherwise kept within
 * what the old and the new line share. */
guint rh_document_get_cursor(RhDocument *self);
void rh_document_set_cursor(RhDocument *self, guint position);

/* Sets the note on an event of the log; NULL or "" removes it. Previewed events take none. */
void rh_document_set_note(RhDocument *self, guint index, const char *text);

/* NULL if there is none. */
const char *rh_document_get_title(RhDocument *self);
void rh_document_set_title(RhDocument *self, const char *title);
gboolean rh_document_is_starred(RhDocument *self);
void rh_document_set_starred(RhDocument *self, gboolean starred);

/* A copy of RH_MAIN_LINE or of a variation, from the set-up to its head. */
RhLine *rh_document_copy_line(RhDocument *self, guint variation);
