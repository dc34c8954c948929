#pragma once

#include <gtk/gtk.h>

/* Lists the keys of the window, of each game and of Study. */
void rh_shortcuts_window_show(GtkWindow *parent);
