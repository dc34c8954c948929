/* The link to a table on a server. It outlasts its connections: after a break it comes back by its
 * token, is told what it missed, and sends again what had no answer. Give it to rh_client_new(),
 * which gets the game; the rest of what the server says is kept here.
 *
 * Signals, beside a link's:
 *   "starting" ()                   the client is about to get its first state.
 *   "changed" ()                    its RhTableState may have; after the client's own signals.
 *   "chat" (const RhChatLine *line) each line once, those from before it connected included.
 *   "declined" (int seat)           a request to undo has failed; RH_NO_SEAT if time ran out. */
#pragma once

#include "net/lobby-view.h"
#include "net/ticket.h"
#include "session/link.h"

enum { RH_LONGEST_CHAT = 500 };

typedef struct {
    const char *name; /* as in RhSeatView */
    const char *text; /* likewise */
    gboolean own;
} RhChatLine;

typedef struct {
    RhLobbyView lobby; /* its `game` is NULL until the server has been heard */
    int seat;          /* RH_NO_SEAT for an onlooker */
    gboolean runs;     /* the lobby */
    gint64 deadline;   /* of the turn, in monotonic time; or 0 */
    gboolean connected;
    char *trouble;  /* why it is not, or NULL before the first failure */
    gboolean ended; /* it will not try again */
    gboolean gone;  /* since the token holds nothing */
} RhTableState;

#define RH_TYPE_TABLE_LINK (rh_table_link_get_type())
G_DECLARE_FINAL_TYPE(RhTableLink, rh_table_link, RH, TABLE_LINK, RhLink)

RhTableLink *rh_table_link_new(const char *address, const RhTicket *ticket);

/* The same object for its whole life. */
const RhTableState *rh_table_link_get_state(RhTableLink *self);

/* Hangs up for good, with no further signal. The seat is kept. */
void rh_table_link_close(RhTableLink *self);
