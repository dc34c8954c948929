#pragma once

#include "engine/report.h"

#include <gtk/gtk.h>

/* Has a screen reader say something, together with whatever else is announced in this turn of the
 * main loop. Before GTK 4.14 it becomes the focused item's description, until the focus moves. */
void rh_announce(GtkWidget *widget, const char *text);
void rh_announce_remark(GtkWidget *widget, const RhRemark *remark);

/* Sets a widget's accessible description, in a way that outlasts an announcement. */
void rh_widget_describe(GtkWidget *widget, const char *description);
