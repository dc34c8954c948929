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

/* The same for all but `spared`, which may be NULL, after a change of what the lobby shows. Many
 * changes before many visitors would hold up other tables, so past a rate they are told together a
 * moment later, and this returns FALSE. */
gboolean rh_tell_lobby(RhTable *table, RhVisitor *spared);

/* Tells what was put off, if that is due. Returns when to call again, or G_MAXINT64. */
gint64 rh_tell_lobby_late(RhTable *table);

/* Counts a line of chat for everybody, unless the table is past its rate. */
gboolean rh_tell_has_room_for_chat(RhTable *table);

/* Line number `number` of the chat, as the lobby keeps it. */
void rh_tell_chat(RhVisitor *visitor, const char *line, int number);

void rh_tell_refusal(RhVisitor *visitor, const char *id, const RhRefusal *why);

/* Says that a message was obeyed, with `ack` if that has an id; or else that it was not saved. The
 * visitor need not be at this table. */
void rh_tell_obeyed(RhTable *table, RhVisitor *visitor, JsonObject *ack);
