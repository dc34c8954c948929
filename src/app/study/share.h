/* What can be done with a game's file and its seed. `widget` is in a main window. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

/* FALSE until the game has a file. */
gboolean rh_share_can_save(RhDocument *document);

/* Asks where to, and writes a copy of the game's file. The document must outlive `widget`. */
void rh_share_save(GtkWidget *widget, RhDocument *document);

/* Only where the viewer may see it. */
void rh_share_copy_seed(GtkWidget *widget, RhDocument *document);

/* Whether the game was opened from a file outside the library. */
gboolean rh_share_is_outside(RhDocument *document);

/* Copies such a file into the library, and has the window study the copy. */
void rh_share_add_to_library(GtkWidget *widget, RhDocument *document);
