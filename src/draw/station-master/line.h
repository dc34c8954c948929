/* A line of track across the Office Area, on which vehicles stand and roll. Track never doubles
 * back, so a line runs from west to east and crosses each column at most once. */
#pragma once

#include "draw/station-master/layout.h"

enum { RH_SM_LINE_POINTS = RH_SM_COLUMNS * (RH_SM_CURVE_POINTS - 1) + 1 };

typedef struct {
    int count;
    RhPoint points[RH_SM_LINE_POINTS];
    double along[RH_SM_LINE_POINTS]; /* each point's distance from the west end */
} RhSmLine;

/* The square that a square's track leads to on one side, the straight way first; or RH_SM_NONE. */
int rh_sm_square_beyond(const RhSmOffice *office, int square, RhSmSide side);

/* The line through a square and a route from it, carried on at both ends as far as track goes. */
void rh_sm_line_through(RhSmLine *line, const RhSmLayout *layout, const RhSmOffice *office,
                        int square, const gint8 *route, int route_length);

/* Past either end, these two take the line to go on level. */
double rh_sm_line_along(const RhSmLine *line, double x);
RhPoint rh_sm_line_point(const RhSmLine *line, double along);

/* The pose of a vehicle of this size whose middle is over a point of the line. */
RhPose rh_sm_line_pose(const RhSmLine *line, double along, RhRect vehicle, double gauge);
