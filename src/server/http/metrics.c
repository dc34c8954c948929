#include "server/http/metrics.h"

#include <string.h>

typedef struct {
    RhMetricKind kind;
    const char *help;
    gint64 value;
} Metric;

/* In order of name, which keeps the labels of one figure together. */
static GTree *metrics;

gint64 *rh_metric(const char *name, RhMetricKind kind, const char *help)
{
    if (!metrics)
        metrics = g_tree_new((GCompareFunc)strcmp);

    Metric *metric = g_tree_lookup(metrics, name);

    if (!metric) {
        metric = g_memdup2(&(Metric){kind, help}, sizeof *metric);
        g_tree_insert(metrics, (gpointer)name, metric);
    }
    return &metric->value;
}

char *rh_metrics_to_text(void)
{
    GString *text = g_string_new(NULL);
    g_autofree char *last = NULL;

    for (GTreeNode *node = metrics ? g_tree_node_first(metrics) : NULL; node;
         node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        const Metric *metric = g_tree_node_value(node);
        char *family = g_strndup(name, strcspn(name, "{"));

        if (g_strcmp0(family, last) != 0)
            g_string_append_printf(text, "# HELP %s %s\n# TYPE %s %s\n", family, metric->help,
                                   family, metric->kind == RH_METRIC_COUNTER ? "counter" : "gauge");
        g_string_append_printf(text, "%s %" G_GINT64_FORMAT "\n", name, metric->value);
        g_free(last);
        last = family;
    }
    return g_string_free(text, FALSE);
}
