/* What a table says to its visitors. It all leaves in order, and only when the disk has caught up.
 * An `id` may be NULL. */
#pragma once

#include "server/tables/table.h"

/* The "lobby" of a state. */
JsonObject *rh_describe_lobby(const RhTable *table);

/* Adds "code", "token", "seat" and "link". */
void rh_describe_place(const RhTable *table, const RhToken *token, int seat, JsonObject *object);

/* Sets a member to a seat, or to null. */
void rh_describe_seat(JsonObject *object, const char *key, int seat);

/* Completes the host's states, and passes on its other messages. */
extern const RhHearing rh_telling;

void rh_tell_all(RhTable *table, JsonObject *message);

/* A state with no news of the game. */
void rh_tell_state(RhVisitor *visitor);

/* The same for all but `spared`, which may be NULL, after a change of what the lobby shows. */
void rh_tell_lobby(RhTable *table, RhVisitor *spared);

/* Line number `number` of the chat, as the lobby keeps it. */
void rh_tell_chat(RhVisitor *visitor, const char *line, int number);

void rh_tell_refusal(RhVisitor *visitor, const char *id, const RhRefusal *why);

/* Says that a message was obeyed, with `ack` if that has an id; or else that it was not saved. The
 * visitor need not be at this table. */
void rh_tell_obeyed(RhTable *table, RhVisitor *visitor, JsonObject *ack);
