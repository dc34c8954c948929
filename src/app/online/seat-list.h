/* The lobby's seats, with all that the player may do about each. */
#pragma once

#include "net/table-link.h"

#include <gtk/gtk.h>

GtkWidget *rh_seat_list_new(RhTableLink *link);
