/* A table before its start: the invitation, the seats, the options, and Start. */
#pragma once

#include "net/table-link.h"
#include "session/client.h"

#include <gtk/gtk.h>

/* The server has been heard. */
GtkWidget *rh_lobby_page_new(RhTableLink *link, RhClient *client, GtkWidget *invitation);
