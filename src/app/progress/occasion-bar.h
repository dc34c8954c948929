/* The strip over a daily challenge or a mode: its goal, its clock and how it has gone. It gives a
 * timed run's game up when the time is over. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

/* NULL for an ordinary game. */
GtkWidget *rh_occasion_bar_new(RhDocument *document);
