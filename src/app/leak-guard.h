/* References that GTK never gives back. They cannot be dropped for it, since a later GTK may do so
 * itself, so they are prevented, or made to hold next to nothing. */
#pragma once

#include <gtk/gtk.h>

/* From now on a widget gives up the focus as soon as it is hidden, and its gestures end when it
 * leaves its window. Either could otherwise keep a board and its pictures for good:
 * - A window holds a hidden widget that has the focus until the next frame, and forgets it if the
 *   focus is hidden or removed again before that.
 * - A gesture holds its own widget from a press to a release that a removed widget never gets. */
void rh_leak_guard_install(void);

/* A popover never lets go of a menu's sections. Has each menu of a button within this widget empty
 * its sections when it goes, so they must be in no other menu. */
void rh_leak_guard_menus(GtkWidget *within);
