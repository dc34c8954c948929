/* What the others need to come to a table: its code, its link and that as a QR code. */
#pragma once

#include "net/table-place.h"

#include <gtk/gtk.h>

/* `reach` says who can reach the server, or is NULL. */
GtkWidget *rh_invitation_new(const char *address, const RhTableCode *code, const char *reach);
