/* What the model's tests share. They run in a temporary home, emptied for each game's test. */
#pragma once

#include "games/registry.h"
#include "log/variations.h"
#include "store/game-file.h"
#include "support/support.h"

typedef void (*RhGameTest)(const RhGame *game);

/* Adds a test for each registered game, or for each that can seat more than one. */
void rh_fixture_add(const char *name, RhGameTest test);
void rh_fixture_add_with_company(const char *name, RhGameTest test);

/* ---- Documents ---- */

/* A game for one person, in memory. */
RhDocument *rh_fixture_new(const RhGame *game);

/* A game for two seats, each held by the bot named or by a person. Any more that the rules
 * need are held like the second. */
RhDocument *rh_fixture_new_pair(const RhGame *game, const char *first_bot, const char *second_bot);

/* A game of `actions` actions that saves to `path`. */
RhDocument *rh_fixture_new_saved(const RhGame *game, const char *path, guint actions);

/* Fails the test unless at least the first line opens. */
RhDocument *rh_fixture_open(const char *path);

/* A legal action at the head. The same `salt` picks the same one at the same place. */
RhAction rh_fixture_pick(RhDocument *document, guint salt);

/* Plays `count` actions, each as a person's gesture. */
void rh_fixture_play(RhDocument *document, guint count);

/* Plays a legal action other than `avoid`, which there must be. */
void rh_fixture_play_other(RhDocument *document, const RhAction *avoid);

/* `count` actions that could be played from the head, which stays where it is. */
RhActions rh_fixture_plan(RhDocument *document, guint count);

/* Plays until the game is over. */
void rh_fixture_finish(RhDocument *document);

/* Plays a little and makes a record of every type, ending on the unfinished main line. */
void rh_fixture_use_everything(RhDocument *document);

/* The head's position as text, which documents can be compared by. */
char *rh_fixture_position(RhDocument *document);
void rh_fixture_assert_position(RhDocument *document, const char *position);

/* All that a file should keep of a document that is not trying, but for its id and its dates. */
char *rh_fixture_portrait(RhDocument *document);

/* Asserts that a file opens whole, and holds what the document does. */
void rh_fixture_assert_holds(const char *path, RhDocument *document);

/* ---- Files ---- */

/* A path in the test's own folder. */
char *rh_fixture_path(const char *name);
char *rh_fixture_read(const char *path);

/* Writes in place, as an append or a crash would leave a file. `length` may be −1. */
void rh_fixture_write(const char *path, const char *text, gssize length);
void rh_fixture_assert_text(const char *path, const char *text);

/* Rewrites line `number` of a file, counted from 1, with the first `old` in it replaced. */
void rh_fixture_edit(const char *path, guint number, const char *old, const char *replacement);

/* The files in a folder that are not hidden. */
guint rh_fixture_count_files(const char *folder);

void rh_fixture_assert_contains(const char *text, const char *part);

/* ---- Signals and the main loop ---- */

/* A copy of a list that is kept up by "items-changed" alone. The list owns it. */
const GPtrArray *rh_fixture_mirror(GListModel *list);
void rh_fixture_assert_mirrored(GListModel *list, const GPtrArray *mirror);

/* For g_signal_connect_swapped(): adds one to a guint. */
void rh_fixture_count(guint *count);

/* A callback that keeps its result in the GAsyncResult * that `data` points at, and the wait. */
void rh_fixture_keep_result(GObject *source, GAsyncResult *result, gpointer data);
void rh_fixture_await(GAsyncResult **result);
