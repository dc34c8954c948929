#include "store/library-scan.h"

#include "config.h"
#include "store/game-file.h"
#include "store/summary-private.h"

#define INDEX_TYPE G_VARIANT_TYPE("(sa" RH_SUMMARY_FORMAT ")")

enum {
    /* The steps start short, so that the first rows come at once. */
    FIRST_STEP_US = 15 * 1000,
    LONGEST_STEP_US = 120 * 1000,
    /* A long rebuild keeps its progress, in case the program is closed part-way. */
    CHECKPOINT_US = 5 * 1000 * 1000,
};

typedef struct {
    char *path;
    RhFileStamp file;
    gboolean indexed;
} Entry;

struct RhScan {
    char *folder;
    char *index_path;
    const RhGame *const *games;
    GHashTable *entries; /* by path; NULL before the first step */
    GPtrArray *unread;   /* Entry, the newest last */
    GPtrArray *summaries;
    gboolean index_stale;
    gint64 index_written;
    gint64 step_us;
};

RhScan *rh_scan_new(const char *folder, const char *index_path, const RhGame *const *games)
{
    RhScan *scan = g_atomic_rc_box_new0(RhScan);

    scan->folder = g_strdup(folder);
    scan->index_path = g_strdup(index_path);
    scan->games = games;
    scan->step_us = FIRST_STEP_US;
    scan->unread = g_ptr_array_new();
    scan->summaries = g_ptr_array_new_with_free_func(g_object_unref);
    scan->index_written = g_get_monotonic_time();
    return scan;
}

RhScan *rh_scan_ref(RhScan *scan)
{
    return g_atomic_rc_box_acquire(scan);
}

static void clear_scan(gpointer data)
{
    RhScan *scan = data;

    g_free(scan->folder);
    g_free(scan->index_path);
    g_clear_pointer(&scan->entries, g_hash_table_unref);
    g_ptr_array_unref(scan->unread);
    g_ptr_array_unref(scan->summaries);
}

void rh_scan_unref(RhScan *scan)
{
    g_atomic_rc_box_release_full(scan, clear_scan);
}

/* All that a summary depends on, besides its file. */
static char *index_key(const RhScan *scan)
{
    GString *key = g_string_new(RH_VERSION " " RH_SUMMARY_FORMAT);

    g_string_append_printf(key, " %s", g_get_language_names()[0]);
    for (const RhGame *const *game = scan->games; *game; game++)
        g_string_append_printf(key, " %s/%d", (*game)->id, (*game)->rules_version);
    return g_string_free(key, FALSE);
}

static void free_entry(gpointer data)
{
    g_free(((Entry *)data)->path);
    g_free(data);
}

static gboolean is_game_name(const char *name)
{
    const gsize length = strlen(name);
    const gsize suffix = strlen(RH_FILE_SUFFIX);

    return name[0] != '.' && length > suffix &&
           g_ascii_strcasecmp(name + length - suffix, RH_FILE_SUFFIX) == 0;
}

static void list_folder(RhScan *scan)
{
    g_autoptr(GDir) folder = g_dir_open(scan->folder, 0, NULL);

    scan->entries = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_entry);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_strconcat(scan->folder, G_DIR_SEPARATOR_S, name, NULL);
        Entry entry = {0};

        if (!is_game_name(name) || rh_disk_stamp(path, &entry.file) != 0 ||
            entry.file.kind != RH_FILE_ORDINARY)
            continue;
        entry.path = g_steal_pointer(&path);
        g_hash_table_replace(scan->entries, entry.path, g_memdup2(&entry, sizeof entry));
    }
}

/* The summaries in the index, or NULL. GVariant reads any bytes safely. */
static GVariant *open_index(const RhScan *scan)
{
    char *contents = NULL;
    gsize length = 0;

    if (!g_file_get_contents(scan->index_path, &contents, &length, NULL))
        return NULL;

    g_autoptr(GVariant) index = g_variant_ref_sink(
        g_variant_new_from_data(INDEX_TYPE, contents, length, FALSE, g_free, contents));
    g_autofree char *key = index_key(scan);
    const char *found_key = NULL;

    g_variant_get_child(index, 0, "&s", &found_key);
    return g_str_equal(key, found_key) ? g_variant_get_child_value(index, 1) : NULL;
}

static void read_index(RhScan *scan)
{
    g_autoptr(GVariant) list = open_index(scan);
    const gsize count = list ? g_variant_n_children(list) : 0;

    for (gsize i = 0; i < count; i++) {
        g_autoptr(GVariant) child = g_variant_get_child_value(list, i);
        g_autoptr(RhSummary) summary = rh_summary_from_variant(child, scan->games);

        if (!summary)
            break;

        Entry *entry = g_hash_table_lookup(scan->entries, rh_summary_get_info(summary)->path);

        if (entry && !entry->indexed &&
            rh_summary_get_stamp(summary) == rh_summary_stamp_file(&entry->file)) {
            entry->indexed = TRUE;
            g_ptr_array_add(scan->summaries, g_steal_pointer(&summary));
        }
    }
    scan->index_stale = scan->summaries->len != count;
}

/* It is only a cache, so a failure costs nothing but time. */
static void write_index(RhScan *scan)
{
    g_autofree char *key = index_key(scan);
    g_autofree char *folder = g_path_get_dirname(scan->index_path);
    GVariantBuilder list;

    g_variant_builder_init(&list, G_VARIANT_TYPE("a" RH_SUMMARY_FORMAT));
    for (guint i = 0; i < scan->summaries->len; i++)
        g_variant_builder_add_value(&list, rh_summary_get_variant(scan->summaries->pdata[i]));

    g_autoptr(GVariant) index =
        g_variant_ref_sink(g_variant_new("(s@*)", key, g_variant_builder_end(&list)));

    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(scan->index_path, g_variant_get_data(index),
                             (gssize)g_variant_get_size(index), G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, NULL);
    scan->index_stale = FALSE;
    scan->index_written = g_get_monotonic_time();
}

static int compare_ages(gconstpointer a, gconstpointer b)
{
    const gint64 first = (*(Entry *const *)a)->file.modified_ns;
    const gint64 second = (*(Entry *const *)b)->file.modified_ns;

    return (first > second) - (first < second);
}

static void begin(RhScan *scan)
{
    GHashTableIter iter;
    gpointer entry = NULL;

    list_folder(scan);
    read_index(scan);
    g_hash_table_iter_init(&iter, scan->entries);
    while (g_hash_table_iter_next(&iter, NULL, &entry)) {
        if (!((Entry *)entry)->indexed)
            g_ptr_array_add(scan->unread, entry);
    }
    g_ptr_array_sort(scan->unread, compare_ages);
}

static void read_some(RhScan *scan)
{
    const gint64 deadline = g_get_monotonic_time() + scan->step_us;

    do {
        const Entry *entry = g_ptr_array_steal_index(scan->unread, scan->unread->len - 1);

        g_ptr_array_add(scan->summaries, rh_summary_read(entry->path, &entry->file, scan->games));
    } while (scan->unread->len > 0 && g_get_monotonic_time() < deadline);
    scan->index_stale = TRUE;
    scan->step_us = MIN(2 * scan->step_us, LONGEST_STEP_US);
}

GPtrArray *rh_scan_step(RhScan *scan)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    const guint known = scan->summaries->len;

    if (!scan->entries)
        begin(scan);
    else if (scan->unread->len > 0)
        read_some(scan);
    if (scan->index_stale &&
        (rh_scan_is_done(scan) || g_get_monotonic_time() > scan->index_written + CHECKPOINT_US))
        write_index(scan);
    for (guint i = known; i < scan->summaries->len; i++)
        g_ptr_array_add(found, g_object_ref(scan->summaries->pdata[i]));
    return found;
}

gboolean rh_scan_is_done(const RhScan *scan)
{
    return scan->entries && scan->unread->len == 0;
}

gboolean rh_scan_has_file(const RhScan *scan, const char *path)
{
    return g_hash_table_contains(scan->entries, path);
}
