/* Lays out Study's five children: the board, the transport, the card, the tab switcher and the
 * tabs. A wide window has the last three in a sidebar. A narrow one has a single column, where the
 * tabs take the place of the first three unless the tab called "board" is chosen.
 *
 * It has a read-only boolean property, "narrow". */
#pragma once

#include <gtk/gtk.h>

#define RH_TYPE_STUDY_LAYOUT (rh_study_layout_get_type())
G_DECLARE_FINAL_TYPE(RhStudyLayout, rh_study_layout, RH, STUDY_LAYOUT, GtkWidget)

gboolean rh_study_layout_is_narrow(RhStudyLayout *self);
