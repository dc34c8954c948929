/* A saved game in a list: its thumbnail, name, result, date and length. */
#pragma once

#include "app/navigator.h"
#include "store/summary.h"

#define RH_TYPE_SUMMARY_ROW (rh_summary_row_get_type())
G_DECLARE_FINAL_TYPE(RhSummaryRow, rh_summary_row, RH, SUMMARY_ROW, GtkBox)

/* A `managed` row can also star, rename and delete its game. */
GtkWidget *rh_summary_row_new(gboolean managed);

/* NULL empties it. */
void rh_summary_row_set(RhSummaryRow *self, RhSummary *summary);
RhSummary *rh_summary_row_get(RhSummaryRow *self);

/* The player's name for a game, or else the level's or the game's. */
char *rh_summary_name(RhSummary *summary);

/* How the game stands or ended. */
char *rh_summary_standing(RhSummary *summary);

/* Opens an unfinished game in Play, and any other in Study. */
void rh_summary_open(RhSummary *summary, RhNavigator *window);
