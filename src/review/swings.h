/* Private to the review. Turning points: the stretches between two points of the graph that
 * mattered most. */
#pragma once

#include "review/report.h"

/* Fills in a seat's turning points, from a report that lacks nothing else. */
void rh_review_find_turning_points(RhReviewReport *report, int seat);
