/* How a win compares with the player's others. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

/* Its time, the best time and the streak; or without a clock, the wins and the streak. It shows
 * once the game has been counted, and never for a level or a calm game. */
GtkWidget *rh_records_row_new(RhDocument *document);
