/* Whose turn it is at a table, and what is left on its clock. */
#pragma once

#include "net/table-link.h"
#include "session/client.h"

#include <gtk/gtk.h>

GtkWidget *rh_turn_label_new(RhTableLink *link, RhClient *client);
