/* What brings a person back to a table. Each is a file that only its owner can read. Immutable, and
 * counted. */
#pragma once

#include "net/table-place.h"
#include "platform/locked-file.h"

#include <json-glib/json-glib.h>

typedef struct {
    char *address;
    RhTableCode code;
    char *token;
    char *game;      /* its id */
    char *name;      /* that was asked for, or "" */
    gboolean hosted; /* by this computer, whose address may have changed since */
    gint64 made;     /* in seconds since 1970 */
} RhTicket;

/* The `code` and `token` of a server's answer, with the rest from `like`; or NULL if it has none.
 */
RhTicket *rh_ticket_new(const RhTicket *like, JsonObject *answer);

RhTicket *rh_ticket_ref(RhTicket *self);
void rh_ticket_unref(RhTicket *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhTicket, rh_ticket_unref)

/* Tells tickets apart, and gives nothing away. */
char *rh_ticket_get_id(const RhTicket *self);

/* Those that are sound, newest first. A folder that is missing has none. */
GPtrArray *rh_tickets_read(const char *folder);

/* Both return the ticket's file, which no other program can claim while it is open. */
RhLockedFile *rh_ticket_keep(const RhTicket *self, const char *folder, GError **error);
RhLockedFile *rh_ticket_claim(const RhTicket *self, const char *folder);

void rh_ticket_discard(const RhTicket *self, const char *folder);
