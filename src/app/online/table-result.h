/* The card for the end of an online game. Its buttons need a table's page. */
#pragma once

#include "session/client.h"

#include <gtk/gtk.h>

GtkWidget *rh_table_result_new(RhClient *client);
