/* All the tables: those in memory, and those that load on demand. */
#pragma once

#include "server/tables/table.h"

typedef struct RhHall RhHall;

/* A visitor's table had to be dropped. It can be opened again. */
typedef void (*RhDisplacedFunc)(RhVisitor *visitor);

RhHall *rh_hall_new(const RhServerContext *context, RhDisplacedFunc displaced, GError **error);

/* After the visitors have gone. Waits until everything is on disk. */
void rh_hall_free(RhHall *self);

RhHall *rh_hall_of(RhTable *table);

RhOrigin rh_hall_find_origin(RhHall *self, const char *address);

/* Whether `origin` may make another table. If not, `reached` gets the limit in its way. */
gboolean rh_hall_has_room(RhHall *self, RhOrigin origin, RhLimit *reached);

/* Counts a table that no address can be charged for against one share of `tables-per-minute`, and
 * says whether it is within that. */
gboolean rh_hall_admit_unclaimed(RhHall *self);

/* Takes over `lobby`, gives it a code, and charges it to its origin. The table is saved once it has
 * a member. */
RhTable *rh_hall_add(RhHall *self, RhLobby *lobby);

/* Gets the table, for as long as the call lasts; or NULL and a refusal. It speaks the language of
 * whoever asked, and may be called at once. */
typedef void (*RhOpenedFunc)(RhTable *table, const RhRefusal *why, gpointer data);

void rh_hall_open(RhHall *self, const RhCode *code, RhOpenedFunc func, gpointer data);

/* The table may have no member with the token any more. */
void rh_hall_open_by_token(RhHall *self, const RhTokenHash *hash, RhOpenedFunc func, gpointer data);

/* Gets the text, or NULL and a refusal. */
typedef void (*RhLogFunc)(const char *log, const RhRefusal *why, gpointer data);

/* The file of a game that is over, for the player in a seat. `profile` may be NULL. */
void rh_hall_fetch_log(RhTable *table, int seat, const char *profile, RhLogFunc func,
                       gpointer data);
