/* Its first child takes the room that its second leaves: a sidebar in a wide window, and a panel
 * underneath in a narrow one. */
#pragma once

#include <gtk/gtk.h>

#define RH_TYPE_SPLIT (rh_split_get_type())
G_DECLARE_FINAL_TYPE(RhSplit, rh_split, RH, SPLIT, GtkWidget)
