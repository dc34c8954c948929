/* The HTTP requests about tables. Each waits for its answers, on any thread. Errors are sentences
 * for a person, in RH_TABLE_ERROR unless the fault is on this computer. */
#pragma once

#include "net/lobby-view.h"
#include "net/ticket.h"

#include <gio/gio.h>

#define RH_TABLE_ERROR (rh_table_error_quark())

typedef enum {
    RH_TABLE_ERROR_FAILED,
    RH_TABLE_ERROR_NO_SEAT, /* the table is full or has started, and can be watched */
    RH_TABLE_ERROR_GONE,    /* the table, or the seat at it */
} RhTableError;

GQuark rh_table_error_quark(void);

/* In the next three, `wish` has the address, the name and `hosted`; and a code or a game. */

RhTicket *rh_table_create(const RhTicket *wish, const RhOptions *options, GCancellable *cancellable,
                          GError **error);

gboolean rh_table_look(const RhTicket *wish, RhLobbyView *lobby, GCancellable *cancellable,
                       GError **error);

/* Needs both: the game is the one that rh_table_look() found. */
RhTicket *rh_table_join(const RhTicket *wish, gboolean watch, GCancellable *cancellable,
                        GError **error);

/* How a table stands for the holder of a ticket. */
typedef struct {
    enum { RH_GLANCE_UNKNOWN, RH_GLANCE_GONE, RH_GLANCE_SEEN } result;
    RhLobbyView lobby;
    int seat; /* RH_NO_SEAT for an onlooker */
    int to_act;
    gboolean your_turn;
} RhGlance;

/* A glance for each of the tickets, which are all of one server. It is no sign of presence. */
gboolean rh_table_glance(const char *address, const GPtrArray *tickets, RhGlance *glances,
                         GCancellable *cancellable, GError **error);

/* Fetches a finished game's log, checks it, and puts it in a folder unless it is there. Returns
 * its path. `profile` is whose result it is, or NULL. */
char *rh_table_fetch_log(const char *address, const RhTicket *ticket, const char *profile,
                         const char *folder, GCancellable *cancellable, GError **error);
