/* A header bar's button with the faces of the people at a table. It opens the list of all seats,
 * where a bot can be asked to stand in. */
#pragma once

#include "net/table-link.h"

#include <gtk/gtk.h>

GtkWidget *rh_people_button_new(RhTableLink *link);
