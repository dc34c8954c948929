/* Where no window manager will move or resize a window for it, as on a bare X server or for a touch
 * under X11, GDK does so itself, under a pointer grab by a hidden surface. GTK before 4.22 then
 * ends the press twice, for the broken grab and for the pointer's leaving, and warns of "Broken
 * accounting of active state". */
#pragma once

/* From now on, no window hears of a grab that such a surface broke. */
void rh_grab_guard_install(void);
