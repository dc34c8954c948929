#include "progress/causes.h"

#include "store/files.h"

#include <math.h>

enum { MOST_KEPT = 3 * RH_RECENT_REVIEWS, MAX_FILE_MIB = 4, FEWEST_FOR_DRIFT = 4 };

/* A change of less than this share of the greater rate is no change. */
static const double STEADY_SHARE = 0.25;

/* A group for each game, and in it a key for each review, with a list of "CAUSE COUNT COST". NULL
 * only if the disk fails. */
static GKeyFile *load(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GString) text = rh_file_read(path, MAX_FILE_MIB, &fault);

    if (rh_file_is_disk_fault(fault)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }

    g_autoptr(GKeyFile) file = g_key_file_new();

    if (text && g_key_file_load_from_data(file, text->str, text->len, G_KEY_FILE_NONE, NULL))
        return g_steal_pointer(&file);
    return g_key_file_new();
}

gboolean rh_causes_keep(const char *path, const RhGame *game, const char *key,
                        const RhLesson *lesson, GError **error)
{
    g_autoptr(GKeyFile) file = load(path, error);
    g_autoptr(GString) list = g_string_new(NULL);
    gsize count = 0;

    if (!file)
        return FALSE;
    for (const RhCauseTotal *total = lesson->causes; total < lesson->causes + lesson->cause_count;
         total++) {
        char cost[G_ASCII_DTOSTR_BUF_SIZE];

        g_string_append_printf(list, "%s %u %s;", total->cause->id, total->count,
                               g_ascii_formatd(cost, sizeof cost, "%g", total->cost));
    }

    g_autofree char *kept = g_key_file_get_value(file, game->id, key, NULL);

    if (g_strcmp0(kept, list->str) == 0)
        return TRUE;
    g_key_file_set_value(file, game->id, key, list->str);

    g_auto(GStrv) keys = g_key_file_get_keys(file, game->id, &count, NULL);

    for (gsize i = 0; i + MOST_KEPT < count; i++)
        g_key_file_remove_key(file, game->id, keys[i], NULL);

    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);

    return rh_file_keep(path, text, error);
}

static RhRecurring *entry_for(GArray *found, const RhCause *cause)
{
    guint index = 0;

    while (index < found->len && g_array_index(found, RhRecurring, index).cause != cause)
        index++;
    if (index == found->len)
        g_array_append_vals(found, &(RhRecurring){cause}, 1);
    return &g_array_index(found, RhRecurring, index);
}

/* Adds one review, which is the `index`th of `count` from the latest back. What it cannot read,
 * such as a later release's cause, is passed over. */
static void add_review(GArray *found, const RhGame *game, GStrv items, guint index, guint count)
{
    const guint later_half = count / 2;

    for (char **item = items; *item; item++) {
        g_auto(GStrv) words = g_strsplit(*item, " ", 3);
        const RhCause *cause =
            g_strv_length(words) == 3 ? rh_cause_find(game->evaluator, words[0]) : NULL;
        const double cost = cause ? g_ascii_strtod(words[2], NULL) : 0;
        guint64 times = 0;

        if (!(cost > 0 && cost < G_MAXINT16) ||
            !g_ascii_string_to_unsigned(words[1], 10, 1, G_MAXINT16, &times, NULL))
            continue;

        RhRecurring *entry = entry_for(found, cause);

        entry->games++;
        entry->cost += cost;
        if (index < later_half)
            entry->later += (double)times / later_half;
        else
            entry->earlier += (double)times / (count - later_half);
    }
}

static RhDrift drift_of(const RhRecurring *entry, guint reviewed)
{
    if (reviewed < FEWEST_FOR_DRIFT)
        return RH_DRIFT_UNKNOWN;
    if (fabs(entry->later - entry->earlier) < STEADY_SHARE * fmax(entry->later, entry->earlier))
        return RH_DRIFT_STEADY;
    return entry->later < entry->earlier ? RH_DRIFT_FALLING : RH_DRIFT_RISING;
}

static int compare_costs(gconstpointer first, gconstpointer second)
{
    const RhRecurring *a = first, *b = second;

    return (a->cost < b->cost) - (a->cost > b->cost);
}

GArray *rh_causes_find_recurring(const char *path, const RhGame *game, const char *const *keys,
                                 guint *reviewed)
{
    g_autoptr(GKeyFile) file = game->evaluator ? load(path, NULL) : NULL;
    g_autoptr(GPtrArray) reviews = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(RhRecurring));

    for (guint i = g_strv_length((GStrv)keys); file && i > 0 && reviews->len < RH_RECENT_REVIEWS;
         i--) {
        g_autofree char *list = g_key_file_get_value(file, game->id, keys[i - 1], NULL);

        if (list)
            g_ptr_array_add(reviews, g_strsplit(list, ";", -1));
    }
    for (guint i = 0; i < reviews->len; i++)
        add_review(found, game, reviews->pdata[i], i, reviews->len);
    for (guint i = found->len; i-- > 0;) {
        RhRecurring *entry = &g_array_index(found, RhRecurring, i);

        entry->drift = drift_of(entry, reviews->len);
        if (entry->games < 2)
            g_array_remove_index(found, i);
    }
    g_array_sort(found, compare_costs);
    *reviewed = reviews->len;
    return found;
}
