/* Figures for the operator, in Prometheus's text format. Main thread only. */
#pragma once

#include <glib.h>

typedef enum { RH_METRIC_COUNTER, RH_METRIC_GAUGE } RhMetricKind;

/* The figure with a static name, such as "roundhouse_actions_total", made at 0 if it is new. It
 * lasts as long as the process. Labels go in the name: x_total{status="200"}. */
gint64 *rh_metric(const char *name, RhMetricKind kind, const char *help);

char *rh_metrics_to_text(void);
