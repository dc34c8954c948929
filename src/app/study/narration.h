/* The narration list, with its search and filter. A click on a row moves the document's cursor, and
 * the row under the pointer outlines its pieces on the board. It emits "chosen" after such a click.
 */
#pragma once

#include "app/board/board.h"
#include "log/document.h"
#include "review/report.h"

#define RH_TYPE_NARRATION (rh_narration_get_type())
G_DECLARE_FINAL_TYPE(RhNarration, rh_narration, RH, NARRATION, GtkBox)

void rh_narration_set_up(RhNarration *self, RhDocument *document, RhBoard *board);

/* Lists the line on show, with a seat's findings from its report, which may be NULL. */
void rh_narration_update(RhNarration *self, RhReviewReport *report, int seat);

/* Marks the cursor's row, scrolls to it, and outlines its pieces. While `hurried`, the scrolling
 * waits until the cursor has been still for a moment. */
void rh_narration_follow_cursor(RhNarration *self, gboolean hurried);

/* Lists nothing until the next update. */
void rh_narration_clear(RhNarration *self);

void rh_narration_start_search(RhNarration *self);
