/* The score of a lone seat, large, or a row for each of several. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

#define RH_TYPE_SCOREBOARD (rh_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(RhScoreboard, rh_scoreboard, RH, SCOREBOARD, GtkGrid)

/* Always for the same document. */
void rh_scoreboard_show(RhScoreboard *self, RhDocument *document, const RhState *view);
