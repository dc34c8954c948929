/* Points and boxes, in the logical pixels of a scene. */
#pragma once

#include <glib.h>

typedef struct {
    double x, y;
} RhPoint;

typedef struct {
    double x, y, width, height;
} RhRect;

static inline RhPoint rh_rect_centre(RhRect box)
{
    return (RhPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline RhRect rh_rect_around(RhPoint centre, double width, double height)
{
    return (RhRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A negative `margin` grows the box. */
static inline RhRect rh_rect_inset(RhRect box, double margin)
{
    return (RhRect){box.x + margin, box.y + margin, box.width - 2 * margin,
                    box.height - 2 * margin};
}

static inline gboolean rh_rect_contains(RhRect box, RhPoint point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline double rh_mix(double from, double to, double share)
{
    return from + (to - from) * share;
}
