/* The pieces that the pages of progress are built from. */
#pragma once

#include "progress/profile.h"
#include "progress/trends.h"

#include <adwaita.h>

/* A page with a header bar that leads home. `title` is a widget for the middle of that. */
GtkWidget *rh_page_new(GtkWidget *title, GtkWidget *end, GtkWidget *content);

/* A scrolling column of limited width, to which sections are appended. */
GtkWidget *rh_column_new(GtkBox **column);

/* Appends a heading and a boxed list, which it returns. */
GtkListBox *rh_section_append(GtkBox *column, const char *heading);

/* A bar with "3 / 5" over it, for the end of a row. */
GtkWidget *rh_tally_new(int done, int target);

/* A round badge with an icon, for the start of a row. */
GtkWidget *rh_badge_new(const char *icon, gboolean earned);

/* statistics.c: of a game that has a result. */
void rh_statistics_append(GtkBox *column, const RhStanding *standing, const RhGame *game);

/* awards.c */
void rh_awards_append(GtkBox *column, const RhStanding *standing);

/* trend-chart.c: takes the RhTrendPoint items. */
GtkWidget *rh_trend_chart_new(const char *title, GArray *points, RhTrend trend);

/* daily-row.c: appends rows that start a day's challenges, and tell how they have gone. Those of
 * the games in groups share one row. `in_full` adds the results to beat, and a row for each one
 * played. */
void rh_dailies_append(GtkListBox *list, RhDay day, gboolean in_full);

/* A label that finds the planner's result in the background, and shows it. */
GtkWidget *rh_rival_label_new(const RhGame *game, RhDay day);

/* A button that copies a played challenge's result. */
GtkWidget *rh_share_button_new(const RhGame *game, const RhDailyRecord *record);

/* calendar.c: the month that holds `chosen`. It activates "challenges.day" with an RhDay. */
GtkWidget *rh_calendar_new(const RhStanding *standing, RhDay chosen, RhDay today);
void rh_calendar_focus(GtkWidget *calendar);

/* transfer.c: asks for a file, and exports or imports. */
void rh_transfer_ask(GtkWidget *owner, RhTransferKind kind);
