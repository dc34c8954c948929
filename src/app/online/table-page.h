/* An online table: its lobby, and then the Play page as a client of its server. The player is
 * present at the table for as long as the page is in a window. */
#pragma once

#include "app/online/my-tables.h"

/* The table's address must be known. */
GtkWidget *rh_table_page_new(RhMyTable *table);

/* Whether it is still trying to follow its table. */
gboolean rh_table_page_is_alive(GtkWidget *page);
