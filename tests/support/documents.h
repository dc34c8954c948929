/* Short ways for tests to work a document with no host. */
#pragma once

#include "log/head.h"
#include "store/game-file.h"

/* A person's action, as a gesture of its own. */
gboolean rh_test_document_play(RhDocument *document, const RhAction *action, RhRefusal *why);
gboolean rh_test_document_play_text(RhDocument *document, const char *text, RhRefusal *why);

/* Plays one plan of the bot that is to act, as a host would. Returns the actions played. */
guint rh_test_document_run_bot(RhDocument *document);

/* The same until a person must act, or the line is finished. */
guint rh_test_document_run_bots(RhDocument *document);

/* Adds time as if the clock had run. */
void rh_test_document_add_time(RhDocument *document, guint ms);

/* Unique to the file: a copy gets a new one. */
const char *rh_test_document_get_id(RhDocument *document);
gboolean rh_test_document_is_starred(RhDocument *document);

/* Opens a file, and fails if any line is damaged. `report` may be NULL; its `damage` goes to
 * `error`. */
gboolean rh_test_document_verify(const char *path, const RhGame *const *games, RhFileReport *report,
                                 GError **error);
