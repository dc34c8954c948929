/* What a document keeps beside its play. */
#pragma once

#include "log/change.h"
#include "log/document.h"

/* NULL if there is none. */
const char *rh_document_get_title(RhDocument *self);
void rh_document_set_title(RhDocument *self, const char *title);
void rh_document_set_starred(RhDocument *self, gboolean starred);

/* Counts a hint, unless the main line is finished. Reviews count once for each place of its head.
 */
void rh_document_record_help(RhDocument *self, RhHelp help);
guint rh_document_get_hint_count(RhDocument *self);
guint rh_document_get_undo_count(RhDocument *self);
