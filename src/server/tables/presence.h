/* Who comes to a table and who goes. The others are told. */
#pragma once

#include "server/tables/table.h"

/* Makes a member, in `seat` or watching. A `name` may be NULL. */
gboolean rh_presence_enrol(RhTable *table, const RhToken *token, const char *name, int seat,
                           RhOrigin origin, RhRefusal *why);

/* The seat for a newcomer: `wanted` if that is open, or else any. RH_NO_SEAT is a refusal. */
int rh_presence_find_seat(const RhTable *table, int wanted, RhRefusal *why);

/* Ends a member's token, and once that is saved its sockets. */
void rh_presence_expel(RhTable *table, RhMember *member);

/* The visitor gets its first state, and the chat that it lacks. */
gboolean rh_presence_arrive(RhTable *table, RhVisitor *visitor, RhRefusal *why);
void rh_presence_depart(RhVisitor *visitor);

/* Makes a visitor a guest of the game's host, which sends it a state. */
void rh_presence_introduce(RhVisitor *visitor);

/* Marks those who have been gone for long. Returns when to look again, or G_MAXINT64. */
gint64 rh_presence_note_absence(RhTable *table, gint64 now);
