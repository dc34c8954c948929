/* A terminal's stay at a server's table: what it tells of the table, and the words that it takes
 * beside a game's actions. It is all on standard output for a person. For a program, whose lines
 * are those of `play --json` alone, only trouble is told, on standard error. */
#pragma once

#include "net/table-link.h"
#include "session/client.h"

typedef struct {
    RhTableLink *link;
    RhClient *client;
    const RhTableState *state;
    gboolean json;
    gboolean consents; /* to every undo, as nobody is there to ask */
    gboolean left;     /* the seat was given back */

    RhTableState *told;
    gboolean told_of_trouble;
} RhVisit;

RhVisit *rh_visit_new(const RhTicket *ticket, gboolean json, gboolean consents);
void rh_visit_free(RhVisit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhVisit, rh_visit_free)

/* Why it can go no further, or NULL. */
const char *rh_visit_get_fault(const RhVisit *self);

/* The request that a line stands for, such as "say hello", or NULL. `line` has been tidied, and
 * `raw` is as it was typed. Seats count from 0. */
JsonObject *rh_visit_read_request(const char *line, const char *raw);

/* Sends one, and waits for the answer. Takes over `message`. */
gboolean rh_visit_request(RhVisit *self, JsonObject *message, RhRefusal *why);

void rh_visit_print_help(const RhVisit *self);
