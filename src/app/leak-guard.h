/* GTK loses references in two places. Neither can be given back, since a later GTK may not lose it,
 * so one loss is prevented and the other is made small. */
#pragma once

#include <gtk/gtk.h>

/* A window holds on to a hidden widget that had the focus until the next frame, and forgets it if
 * the focus is hidden or removed again before that. The whole of a page can stay for good. From now
 * on, a widget gives up the focus as soon as it is hidden. */
void rh_leak_guard_install(void);

/* A popover never lets go of a menu's sections. Has each menu of a button within this widget empty
 * its sections when it goes, so they must be in no other menu. */
void rh_leak_guard_menus(GtkWidget *within);
