/* The player's tables under a heading, with those where it is their turn first. It hides while
 * there are none, and asks no server by itself. A row activates "app.open-table". */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rh_table_list_new(const char *heading);
