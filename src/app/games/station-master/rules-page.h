/* Station Master's rules, with pictures. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rh_sm_rules_page_new(void);
