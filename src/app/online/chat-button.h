/* A header bar's button for a table's chat. It shows the newest line until that has been read. */
#pragma once

#include "net/table-link.h"

#include <gtk/gtk.h>

GtkWidget *rh_chat_button_new(RhTableLink *link);
