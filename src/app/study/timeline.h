/* The scrubber: a chart of the line on show, with a knob that is the document's cursor. */
#pragma once

#include "log/document.h"
#include "review/report.h"

#include <gtk/gtk.h>

#define RH_TYPE_TIMELINE (rh_timeline_get_type())
G_DECLARE_FINAL_TYPE(RhTimeline, rh_timeline, RH, TIMELINE, GtkWidget)

/* Draws the chart anew. See chart.h for the reports. */
void rh_timeline_update(RhTimeline *self, RhDocument *document, RhReviewReport *report,
                        RhReviewReport *ghost, int seat);

/* Moves the knob. `spoken` is what a screen reader says of the place. */
void rh_timeline_follow_cursor(RhTimeline *self, const char *spoken);

gboolean rh_timeline_is_dragging(RhTimeline *self);
