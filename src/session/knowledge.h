/* All that one seat knows of a game, rebuilt from the states that a host sends. */
#pragma once

#include "log/event-log.h"
#include "log/game-data.h"
#include "session/status.h"

typedef struct {
    int seat;
    RhGameData *data; /* NULL before the first state; one line, of redacted events */
    RhEventLog *log;
    RhState *view;
    RhGameStatus status;
} RhKnowledge;

/* Safe for any JSON. A state that does not fit what is known changes nothing. */
gboolean rh_knowledge_learn(RhKnowledge *self, JsonObject *state, const RhGame *const *games,
                            GError **error);

/* From the members "game", "options" and "content". Safe for any JSON. */
RhSetup *rh_knowledge_read_setup(JsonObject *object, const RhGame *const *games, GError **error);

void rh_knowledge_clear(RhKnowledge *self);
