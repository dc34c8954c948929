/* The trains on the Division, and the room that each position gets for them. */
#pragma once

#include "draw/station-master/canvas.h"

enum { RH_SM_MAX_POSITIONS = 3 * (RH_SM_MAX_SEATS + 1) + 1 };

/* Where the rails run, as a share of the Division's height: trains stand above, and names below. */
#define RH_SM_RAIL_LEVEL 0.56

/* The width of the signal at each end of an Office. */
static inline double rh_sm_lamp_width(const RhSmLayout *layout, int seats)
{
    return MIN(layout->division.height * 0.32, layout->division.width / (seats + 1) / 14);
}

/* Adds every train at a size that can be read, and fills in each position's box. One that holds
 * several trains grows, at the cost of the empty ones. */
void rh_sm_compose_tokens(const RhSmCanvas *canvas, RhRect positions[RH_SM_MAX_POSITIONS]);
