/* The score of a lone seat, large, or a column for each of several. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

#define RH_TYPE_SCOREBOARD (rh_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(RhScoreboard, rh_scoreboard, RH, SCOREBOARD, GtkGrid)

/* What it needs to know beside a view. */
typedef struct {
    const RhSetup *setup;
    const RhAudience *audience;
    gboolean given_up;
    const RhBot *bots[RH_MAX_SEATS]; /* NULL for a person */
} RhScoreSheet;

/* Either, always for the same game. */
void rh_scoreboard_show_sheet(RhScoreboard *self, const RhScoreSheet *sheet, const RhState *view);
void rh_scoreboard_show(RhScoreboard *self, RhDocument *document, const RhState *view);
