/* Station Master's board. */
#pragma once

#include "draw/painter.h"

extern const RhPainter rh_sm_painter;

/* The indices of the painter's preferences. Each is a switch. */
enum {
    RH_SM_PREFER_AUTOMATIC_WORK,
    RH_SM_PREFER_AUTOMATIC_CARS,
};
