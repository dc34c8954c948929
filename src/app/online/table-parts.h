/* The parts of a table's page. */
#pragma once

#include "app/online/my-tables.h"
#include "app/play/play-page.h"
#include "net/table-link.h"

#define RH_TYPE_TABLE_PAGE (rh_table_page_get_type())
G_DECLARE_FINAL_TYPE(RhTablePage, rh_table_page, RH, TABLE_PAGE, GtkBox)

struct _RhTablePage {
    GtkBox parent_instance;

    GtkWidget *titles;
    GtkWidget *undo;
    GtkWidget *notice;
    AdwBin *body;
    GMenu *game_menu;

    char *id; /* of its RhMyTable, which another window may forget */
    RhTicket *ticket;
    char *address;
    RhTableLink *link;
    const RhTableState *state;
    RhClient *client;
    RhPlayPage *play; /* NULL before the start */
    gboolean has_lobby;
    guint break_timer;
    gboolean long_break;

    GActionMap *window; /* while it is in one */
    GtkEventController *shortcuts;
};
