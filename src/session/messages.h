/* The parts of messages that a host and a client share. Reading is safe for any JSON. */
#pragma once

#include "engine/setup.h"

#define RH_REFUSAL_NOT_YOUR_TURN "NOT_YOUR_TURN"
#define RH_REFUSAL_STALE "STALE"         /* the game had moved on */
#define RH_REFUSAL_FORBIDDEN "FORBIDDEN" /* to this guest, or in this mode */
#define RH_REFUSAL_NOTHING_TO_UNDO "NOTHING_TO_UNDO"
#define RH_REFUSAL_NOTHING_TO_REDO "NOTHING_TO_REDO"
#define RH_REFUSAL_BAD_MESSAGE "BAD_MESSAGE"
#define RH_REFUSAL_DISCONNECTED "DISCONNECTED"

/* `id` may be NULL. */
JsonObject *rh_message_new(const char *type, const char *id);
JsonObject *rh_message_new_error(const char *id, const RhRefusal *why);

gboolean rh_message_is(JsonObject *message, const char *type);

/* Each gives NULL, FALSE or `fallback` for a member that is missing or of another kind. */
const char *rh_message_text(JsonObject *message, const char *key);
gboolean rh_message_flag(JsonObject *message, const char *key);
int rh_message_number(JsonObject *message, const char *key, int min, int max, int fallback);

/* A set-up's content, without whatever stands in for chance. */
JsonNode *rh_message_write_content(const RhSetup *setup);

/* The notation of what is open to the seat to act. */
JsonArray *rh_message_write_legal(const RhGame *game, const RhState *view);

/* A line of play from `state`, in the game's notation. Where `state` is a view, pass
 * rh_message_imagine() of it. */
JsonArray *rh_message_write_line(const RhGame *game, const RhState *state, const RhAction *actions,
                                 guint count);

/* Adds to `line` as far as the notation can be read. */
void rh_message_read_line(const RhGame *game, const RhState *state, JsonArray *texts,
                          RhActions *line);

/* A whole state that fits a view, on which actions can be played. */
RhState *rh_message_imagine(const RhGame *game, const RhState *view);

JsonObject *rh_message_write_remark(const RhRemark *remark);
void rh_message_read_remark(JsonObject *object, RhRemark *remark);
