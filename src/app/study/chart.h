/* The picture behind the scrubber: one seat's outlook on a scale, with the winning threshold and
 * marks for chapters, key events, mistakes, notes and variations. */
#pragma once

#include "draw/scene.h"
#include "log/document.h"
#include "review/report.h"

typedef struct {
    RhDocument *document;
    const RhReviewReport *report; /* of the line on show, or NULL */
    const RhReviewReport *ghost;  /* of the main line while another is on show, or NULL */
    int seat;
    double width;
    double height;
    RhTheme theme;
} RhChart;

/* The room under the axis, for the chapters' names. */
enum { RH_CHART_FOOT = 22 };

double rh_chart_x(const RhChart *chart, guint position);

/* The position at `x`, which is drawn to a mistake's mark if it is near one and `snap` is set. */
guint rh_chart_position(const RhChart *chart, double x, gboolean snap);

void rh_chart_draw(const RhChart *chart, cairo_t *cr);
