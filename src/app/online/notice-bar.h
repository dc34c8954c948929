/* The quiet line under a table's header bar. It says the one thing that matters most beside the
 * game, with the buttons that answer it, and hides when there is none. */
#pragma once

#include "app/online/my-tables.h"
#include "net/table-link.h"

/* What it goes by. */
typedef struct {
    const RhTableState *state;
    const RhMyTable *table; /* or NULL */
    const char *fault;      /* why the page can go no further, or NULL */
    gboolean long_break;    /* it has been without a connection for more than a moment */
    int to_act;
} RhNoticeFacts;

GtkWidget *rh_notice_bar_new(void);
void rh_notice_bar_show(GtkWidget *bar, const RhNoticeFacts *facts);
