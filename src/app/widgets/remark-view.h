/* One remark: an icon for its tone, its title and its detail. */
#pragma once

#include "engine/report.h"

#include <gtk/gtk.h>

#define RH_TYPE_REMARK_VIEW (rh_remark_view_get_type())
G_DECLARE_FINAL_TYPE(RhRemarkView, rh_remark_view, RH, REMARK_VIEW, GtkWidget)

/* `remark` may be NULL. */
GtkWidget *rh_remark_view_new(const RhRemark *remark);

void rh_remark_view_set(RhRemarkView *self, const RhRemark *remark);
const RhRemark *rh_remark_view_get(RhRemarkView *self);

/* Shows another icon than the tone's, until the remark is next set. */
void rh_remark_view_set_icon(RhRemarkView *self, const char *icon_name);

/* Hides its detail behind an arrow, or shows it under one. Call it after every setting. */
void rh_remark_view_fold(RhRemarkView *self, gboolean folded);
