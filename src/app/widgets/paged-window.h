/* A dialog of AdwPreferencesPage, with a switcher if there are several. AdwPreferencesWindow would
 * do, but in libadwaita 1.2 its search never lets go of a group, or of the rows in it. */
#pragma once

#include <adwaita.h>

#define RH_TYPE_PAGED_WINDOW (rh_paged_window_get_type())
G_DECLARE_FINAL_TYPE(RhPagedWindow, rh_paged_window, RH, PAGED_WINDOW, AdwWindow)

/* `parent` may be NULL. */
RhPagedWindow *rh_paged_window_new(GtkWindow *parent, const char *title);

/* The first page is on show, unless a later one is added as `shown`. */
void rh_paged_window_add(RhPagedWindow *self, AdwPreferencesPage *page, gboolean shown);
