/* The lobby's options and turn clock: to change for whoever runs it, and to read for the others. */
#pragma once

#include "net/table-link.h"
#include "session/client.h"

#include <gtk/gtk.h>

GtkWidget *rh_option_list_new(RhTableLink *link, RhClient *client);
