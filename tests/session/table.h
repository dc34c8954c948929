/* A host with a client in each person's seat and an onlooker, joined by wires with no delay. */
#pragma once

#include "log/head.h"
#include "session/host.h"
#include "session/intents.h"
#include "support/support.h"

typedef struct {
    const RhGame *game;
    RhDocument *document;
    RhHead *head;
    RhHost *host;
    int seats;
    /* By seat, and then the onlooker's. A bot's seat has none. */
    RhClient *clients[RH_MAX_SEATS + 1];
    RhLink *host_ends[RH_MAX_SEATS + 1];
    RhLink *seat_ends[RH_MAX_SEATS + 1];
} RhTestTable;

enum { RH_ONLOOKER = RH_MAX_SEATS };

/* With more than one seat if the game allows it. */
RhSetup *rh_table_setup(const RhGame *game, guint64 seed);
gboolean rh_table_has_company(const RhGame *game);

/* People hold the first `people` seats, and the bot `random` the rest. */
RhDocument *rh_table_document(const RhGame *game, guint64 seed, int people, const char *occasion);

/* Takes over `document`. */
RhTestTable rh_table_open(RhDocument *document);
void rh_table_clear(RhTestTable *table);
RhClient *rh_table_join(RhTestTable *table, int seat, RhGuestKind kind, const char *language);

/* Runs the main context until no message is on its way. */
void rh_table_settle(void);

/* Runs it for a while, to see that nothing happens. */
void rh_table_idle(guint ms);

/* A callback that keeps its result for rh_table_await(), which returns a reference to it. */
void rh_table_keep(GObject *source, GAsyncResult *result, gpointer data);
GAsyncResult *rh_table_await(void);

/* The same for an intent: the code with which it was refused, or NULL. */
const char *rh_table_await_refusal(void);

/* Has the person to act play a legal action, picked from their own view. */
void rh_table_play(RhTestTable *table, RhRng *rng);

/* Asserts that each client's view is exactly its seat's view of the true state. */
void rh_table_assert_in_step(const RhTestTable *table);

/* Adds a test for the first game of each kind of state: the session knows no more of a game. */
void rh_table_add(const char *name, void (*test)(const RhGame *game), gboolean needs_company);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhTestTable, rh_table_clear)
