/* The aims of a turn that is being practised, each ticked while it is met. Hidden without any. */
#pragma once

#include "engine/tutor.h"

#include <gtk/gtk.h>

#define RH_TYPE_AIM_LIST (rh_aim_list_get_type())
G_DECLARE_FINAL_TYPE(RhAimList, rh_aim_list, RH, AIM_LIST, GtkBox)

void rh_aim_list_show(RhAimList *self, const RhTurnAims *aims);
