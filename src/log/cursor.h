/* What Study has on show in a document: one line of play, and a position in it. Neither is saved,
 * and neither moves the head. */
#pragma once

#include "log/document.h"
#include "log/event-log.h"

typedef struct RhCursor RhCursor;

/* Lives as long as the document. */
RhCursor *rh_document_cursor(RhDocument *document);

/* The events of the line on show: the same object for the document's whole life. */
RhEventLog *rh_document_get_log(RhDocument *document);

/* It follows the head while it is at the end, and is otherwise kept within what the old and the
 * new line share. */
guint rh_cursor_get_position(RhCursor *self);
void rh_cursor_seek(RhCursor *self, guint position);

/* Shows RH_MAIN_LINE or a variation, ending any preview. */
void rh_cursor_show(RhCursor *self, guint id);

/* RH_MAIN_LINE, a variation or RH_PREVIEW_LINE. */
guint rh_cursor_get_shown(RhCursor *self);

/* Shows `actions` played after action `number` of the line on show, with the cursor at the fork.
 * Writes nothing. A preview replaces the one before it, and `number` then counts along the line
 * that was on show before that. If an action is refused, there is no preview. */
gboolean rh_cursor_preview(RhCursor *self, guint number, const RhActions *actions, RhRefusal *why);

/* Shows the line that the preview replaced. Any move of the head does so too. */
void rh_cursor_end_preview(RhCursor *self);

/* Sets the note on an event on show; NULL or "" removes it. Previewed events take none. */
void rh_cursor_set_note(RhCursor *self, guint index, const char *text);
