/* Browsers at tables. Each has a *stage*: an ordinary guest towards its table, which sends the
 * browser scenes in place of events. docs/stage.md has the messages. All the composing and drawing
 * is done on other threads. Use this from the main context that was the default when it was made.
 */
#pragma once

#include "engine/game.h"
#include "session/link.h"

typedef struct RhStages RhStages;

/* The member of a stage's message that has its packed news, in base64. */
#define RH_STAGE_PACKED_KEY "z"

/* Has the tables serve a link until it closes. */
typedef void (*RhAdmitFunc)(gpointer tables, RhLink *link);

/* `games` ends with NULL. */
RhStages *rh_stages_new(const RhGame *const *games, RhAdmitFunc admit, gpointer tables);

/* Drops every link, and waits for the threads. */
void rh_stages_free(RhStages *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhStages, rh_stages_free)

/* Keeps a browser's link until it or its table's closes. */
void rh_stages_admit(RhStages *self, RhLink *browser);
