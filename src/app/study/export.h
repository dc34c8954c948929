#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

/* Asks where to, and exports what the document has on show. `format` is a suffix without its dot,
 * such as "html". */
void rh_export_ask(GtkWidget *owner, RhDocument *document, const char *format);
