/* Every saved game, to sort, filter, search and manage. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rh_library_page_new(void);
