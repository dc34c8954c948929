/* The first page: games to continue, games to start, and the way to the saved ones. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rh_home_page_new(void);
