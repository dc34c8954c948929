#include "store/summary-list.h"

#include "store/summary-private.h"

RhSummaryList rh_summary_list_new(GListModel *model)
{
    return (RhSummaryList){
        .model = model,
        .by_path = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref),
        .sorted = g_ptr_array_new_with_free_func(g_object_unref),
        .touched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void rh_summary_list_clear(RhSummaryList *self)
{
    g_ptr_array_unref(self->sorted);
    g_hash_table_unref(self->by_path);
    g_hash_table_unref(self->touched);
}

static const char *path_of(RhSummary *summary)
{
    return rh_summary_get_info(summary)->path;
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    const RhSummaryInfo *first = rh_summary_get_info(*(RhSummary *const *)a);
    const RhSummaryInfo *second = rh_summary_get_info(*(RhSummary *const *)b);

    if (first->played != second->played)
        return first->played > second->played ? -1 : 1;
    return strcmp(first->path, second->path);
}

/* Sorts the summaries into the list, and announces the stretch that differs. */
static void publish(RhSummaryList *self)
{
    g_autoptr(GPtrArray) old = self->sorted;
    GPtrArray *list = g_ptr_array_new_full(g_hash_table_size(self->by_path), g_object_unref);
    GHashTableIter iter;
    gpointer summary = NULL;
    guint head = 0;
    guint tail = 0;

    g_hash_table_iter_init(&iter, self->by_path);
    while (g_hash_table_iter_next(&iter, NULL, &summary))
        g_ptr_array_add(list, g_object_ref(summary));
    g_ptr_array_sort(list, compare_newest_first);
    self->sorted = list;

    const guint common = MIN(old->len, list->len);

    while (head < common && old->pdata[head] == list->pdata[head])
        head++;
    while (head + tail < common &&
           old->pdata[old->len - 1 - tail] == list->pdata[list->len - 1 - tail])
        tail++;
    if (head + tail < MAX(old->len, list->len))
        g_list_model_items_changed(self->model, head, old->len - head - tail,
                                   list->len - head - tail);
}

/* Where a summary is in the list, or belongs. */
static guint find_place(RhSummaryList *self, RhSummary *summary)
{
    guint low = 0;

    for (guint high = self->sorted->len; low < high;) {
        const guint middle = low + (high - low) / 2;

        if (compare_newest_first(&self->sorted->pdata[middle], &summary) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rh_summary_list_set(RhSummaryList *self, const char *path, RhSummary *summary)
{
    RhSummary *old = g_hash_table_lookup(self->by_path, path);
    const guint from = old ? find_place(self, old) : 0;

    g_hash_table_add(self->touched, g_strdup(path));
    if (old) {
        g_ptr_array_remove_index(self->sorted, from);
        g_hash_table_remove(self->by_path, path);
    }

    const guint to = summary ? find_place(self, summary) : from;
    const guint passed = old ? MAX(from, to) - MIN(from, to) : 0;

    if (summary) {
        g_ptr_array_insert(self->sorted, (int)to, g_object_ref(summary));
        g_hash_table_insert(self->by_path, (char *)path_of(summary), summary);
    }
    if (old || summary)
        g_list_model_items_changed(self->model, old ? MIN(from, to) : to, passed + (old != NULL),
                                   passed + (summary != NULL));
}

void rh_summary_list_begin_scan(RhSummaryList *self)
{
    g_hash_table_remove_all(self->touched);
}

void rh_summary_list_merge(RhSummaryList *self, const RhScan *scan, GPtrArray *found)
{
    GHashTableIter iter;
    gpointer path = NULL;

    g_hash_table_iter_init(&iter, self->by_path);
    while (g_hash_table_iter_next(&iter, &path, NULL)) {
        if (!rh_scan_has_file(scan, path) && !g_hash_table_contains(self->touched, path))
            g_hash_table_iter_remove(&iter);
    }
    for (guint i = 0; i < found->len; i++) {
        RhSummary *summary = found->pdata[i];
        RhSummary *known = g_hash_table_lookup(self->by_path, path_of(summary));

        if (!g_hash_table_contains(self->touched, path_of(summary)) &&
            (!known || rh_summary_get_stamp(known) == 0 ||
             rh_summary_get_stamp(known) != rh_summary_get_stamp(summary)))
            g_hash_table_replace(self->by_path, (char *)path_of(summary), g_object_ref(summary));
    }
    publish(self);
}
