/* Reads from the database on other threads. Each function is called on the main thread, later. A
 * fault goes to the operator's log. */
#pragma once

#include "log/document.h"
#include "server/tables/database.h"
#include "server/tables/lobby.h"

typedef struct {
    gboolean failed;
    RhStoredTable stored; /* its code is empty if no table has the token */
    RhLobby *lobby;       /* may be taken; NULL if there is no such table */
    RhDocument *document; /* NULL before the start */
    char *log;
} RhTableReading;

typedef void (*RhReadFunc)(RhTableReading *reading, gpointer data);

/* Gives only the code. */
void rh_reading_find(RhDatabase *database, const RhTokenHash *hash, RhReadFunc func, gpointer data);

/* Gives all but `log`. */
void rh_reading_load(RhDatabase *database, const RhCode *code, RhReadFunc func, gpointer data);

/* Gives `log`: the game's file as the player in `seat` should keep it. `profile` may be NULL. */
void rh_reading_copy_log(RhDatabase *database, const RhCode *code, int seat, const char *profile,
                         RhReadFunc func, gpointer data);
