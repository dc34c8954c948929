/* The tables that this computer has a ticket for, shared by all windows. It asks no server about
 * them until rh_my_tables_watch(). From then on it tells the player when it becomes their turn, and
 * brings finished games into the library.
 *
 * It emits "changed". */
#pragma once

#include "app/online/own-server.h"
#include "net/table-requests.h"

#include <gtk/gtk.h>

typedef struct {
    RhTicket *ticket;
    char *id;
    RhGlance glance;
    char *trouble;   /* why its server, or its log, could not be had; or NULL */
    char *log_path;  /* once the finished game is in the library */
    gboolean asking; /* a request about it is on its way */
    gboolean called; /* a notification says that it is their turn */
    GtkWidget *page; /* that shows it and keeps its glance current, or NULL */
} RhMyTable;

#define RH_TYPE_MY_TABLES (rh_my_tables_get_type())
G_DECLARE_FINAL_TYPE(RhMyTables, rh_my_tables, RH, MY_TABLES, GObject)

/* The first call reads the tickets. The application calls the second at its end. */
RhMyTables *rh_my_tables(void);
void rh_my_tables_stop(void);

RhOwnServer *rh_my_tables_get_server(void);

/* Of RhMyTable, newest first. Each is good until the next "changed". */
const GPtrArray *rh_my_tables_get_all(void);
RhMyTable *rh_my_tables_find(const char *id);

/* NULL for a table of this computer's server while that does not run. */
const char *rh_my_table_get_address(const RhMyTable *table);

/* Keeps a ticket, and opens its table in place of `page`. */
void rh_my_tables_enter(RhTicket *ticket, GtkWidget *page);
void rh_my_tables_forget(RhMyTable *table);

/* Asks about them all now, and from time to time. Call it only at a person's request. */
void rh_my_tables_watch(void);

/* For a table's page: how it stands now. */
void rh_my_tables_learn(RhMyTable *table, const RhGlance *glance);
