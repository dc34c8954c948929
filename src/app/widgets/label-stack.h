/* Wrapping labels, one over another, to stand in a row. A row asks how wide they must be at some
 * height. GTK 4.8 warns of a box's answer for some texts, and GTK 4.22 of a grid's. */
#pragma once

#include <gtk/gtk.h>

#define RH_TYPE_LABEL_STACK (rh_label_stack_get_type())
G_DECLARE_FINAL_TYPE(RhLabelStack, rh_label_stack, RH, LABEL_STACK, GtkWidget)

/* It takes the row's spare width, and is centred in its height. More children can be added with
 * gtk_widget_set_parent(). */
GtkWidget *rh_label_stack_new(GtkWidget *upper, GtkWidget *lower, int spacing);
