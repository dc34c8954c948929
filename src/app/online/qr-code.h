/* A link as a QR code, for a phone's camera: black on white in every style. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rh_qr_code_new(const char *link);
