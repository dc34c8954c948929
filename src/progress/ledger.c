#include "progress/ledger.h"

#include "platform/locked-file.h"
#include "store/files.h"

enum { LARGEST_BLOCK = 1 << 18 };

RhLedger *rh_ledger_new(void)
{
    RhLedger *ledger = g_new0(RhLedger, 1);

    ledger->entries = g_ptr_array_new();
    ledger->stores = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    return ledger;
}

RhLedger *rh_ledger_copy(const RhLedger *ledger)
{
    RhLedger *copy = rh_ledger_new();

    rh_ledger_merge(copy, ledger);
    copy->damaged = ledger->damaged;
    copy->first_damaged = ledger->first_damaged;
    return copy;
}

void rh_ledger_free(RhLedger *ledger)
{
    g_ptr_array_unref(ledger->entries);
    g_ptr_array_unref(ledger->stores);
    g_free(ledger);
}

static int compare_pointed(gconstpointer a, gconstpointer b)
{
    return rh_entry_compare(*(const RhEntry *const *)a, *(const RhEntry *const *)b);
}

static void put_in_order(GPtrArray *entries)
{
    guint kept = 0;

    g_ptr_array_sort(entries, compare_pointed);
    for (guint i = 0; i < entries->len; i++) {
        if (kept == 0 || rh_entry_compare(entries->pdata[kept - 1], entries->pdata[i]) != 0)
            entries->pdata[kept++] = entries->pdata[i];
    }
    g_ptr_array_set_size(entries, (int)kept);
}

/* Hands out entries and strings that never move, from blocks that grow with the ledger. So the
 * text need not be kept, most of which is the names of fields. */
typedef struct {
    GPtrArray *store;
    GHashTable *common; /* the strings that entries share */
    char *next;
    gsize left;
    gsize total;
} Blocks;

static gpointer take_copy(Blocks *blocks, gconstpointer data, gsize size)
{
    const gsize room = (size + G_ALIGNOF(RhEntry) - 1) / G_ALIGNOF(RhEntry) * G_ALIGNOF(RhEntry);

    if (blocks->left < room) {
        blocks->left = MAX(room, MIN(blocks->total, LARGEST_BLOCK));
        blocks->next = g_malloc(blocks->left);
        g_ptr_array_add(blocks->store, blocks->next);
    }

    gpointer copy = memcpy(blocks->next, data, size);

    blocks->next += room;
    blocks->left -= room;
    blocks->total += room;
    return copy;
}

static const char *keep_string(const char *text, gboolean common, gpointer data)
{
    Blocks *blocks = data;
    char *kept = common ? g_hash_table_lookup(blocks->common, text) : NULL;

    if (kept)
        return kept;
    kept = take_copy(blocks, text, strlen(text) + 1);
    if (common)
        g_hash_table_add(blocks->common, kept);
    return kept;
}

static gboolean add_line(RhLedger *ledger, Blocks *blocks, char *line, gsize length)
{
    g_autoptr(GPtrArray) decoded = g_ptr_array_new_with_free_func(g_free);
    RhEntry entry;

    if (!rh_entry_read(line, length, &entry, decoded))
        return FALSE;
    rh_entry_keep_strings(&entry, keep_string, blocks);
    g_ptr_array_add(ledger->entries, take_copy(blocks, &entry, sizeof entry));
    return TRUE;
}

RhLedger *rh_ledger_parse(GString *text)
{
    RhLedger *ledger = rh_ledger_new();
    g_autoptr(GHashTable) common = g_hash_table_new(g_str_hash, g_str_equal);
    Blocks blocks = {g_ptr_array_new_with_free_func(g_free), common};
    char *end = text->str + text->len;
    g_autofree char *lines = g_string_free(text, FALSE);
    char *line = lines;

    g_ptr_array_add(ledger->stores, blocks.store);
    for (guint number = 1; line < end; number++) {
        char *feed = memchr(line, '\n', (gsize)(end - line));
        char *stop = feed ? feed : end;

        if (strncmp(line, "\ufeff", 3) == 0)
            line += 3;
        while (stop > line && g_ascii_isspace(stop[-1]))
            stop--;
        *stop = '\0';
        if (stop > line && !add_line(ledger, &blocks, line, (gsize)(stop - line)) &&
            ledger->damaged++ == 0)
            ledger->first_damaged = number;
        line = feed ? feed + 1 : end;
    }
    put_in_order(ledger->entries);
    return ledger;
}

RhLedger *rh_ledger_read(const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    GString *text = rh_file_read(path, RH_MAX_LEDGER_MIB, &failure);

    if (text)
        return rh_ledger_parse(text);
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return rh_ledger_new();
    g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

GString *rh_ledger_format(const RhLedger *ledger)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < ledger->entries->len; i++)
        rh_entry_write(rh_ledger_entry(ledger, i), text);
    return text;
}

static gboolean append(const RhLedger *ledger, const char *path, gboolean wait, GError **error)
{
    if (ledger->entries->len == 0)
        return TRUE;

    g_autoptr(GString) text = rh_ledger_format(ledger);
    g_autofree char *folder = g_path_get_dirname(path);
    int failure = rh_disk_make_folder(folder);
    g_autoptr(RhLockedFile) file = failure == 0 ? rh_locked_file_take_turn(path, &failure) : NULL;

    if (file)
        failure = rh_locked_file_add_lines(file, text);
    if (failure == 0 && wait)
        failure = rh_locked_file_sync(file);
    return rh_file_succeeded(failure, error);
}

gboolean rh_ledger_append_to(const RhLedger *ledger, const char *path, GError **error)
{
    return append(ledger, path, TRUE, error);
}

gboolean rh_ledger_append_unsynced(const RhLedger *ledger, const char *path, GError **error)
{
    return append(ledger, path, FALSE, error);
}

static void share_stores(RhLedger *ledger, const RhLedger *other)
{
    for (guint i = 0; i < other->stores->len; i++) {
        if (!g_ptr_array_find(ledger->stores, other->stores->pdata[i], NULL))
            g_ptr_array_add(ledger->stores, g_ptr_array_ref(other->stores->pdata[i]));
    }
}

/* Walks two ordered arrays. Gives what only `first` has, and with `all` everything else too. */
static GPtrArray *combine(const GPtrArray *first, const GPtrArray *second, gboolean all)
{
    GPtrArray *combined = g_ptr_array_sized_new(first->len + (all ? second->len : 0));

    for (guint i = 0, j = 0; i < first->len || (all && j < second->len);) {
        int order = i < first->len ? -1 : 1;

        if (i < first->len && j < second->len)
            order = rh_entry_compare(first->pdata[i], second->pdata[j]);
        if (order < 0 || all)
            g_ptr_array_add(combined, order <= 0 ? first->pdata[i] : second->pdata[j]);
        i += order <= 0;
        j += order >= 0;
    }
    return combined;
}

void rh_ledger_merge(RhLedger *ledger, const RhLedger *other)
{
    GPtrArray *merged = combine(ledger->entries, other->entries, TRUE);

    g_ptr_array_unref(ledger->entries);
    ledger->entries = merged;
    share_stores(ledger, other);
}

RhLedger *rh_ledger_without(const RhLedger *ledger, const RhLedger *other)
{
    RhLedger *rest = rh_ledger_new();

    g_ptr_array_unref(rest->entries);
    rest->entries = combine(ledger->entries, other->entries, FALSE);
    share_stores(rest, ledger);
    return rest;
}

const RhEntry *rh_ledger_find(const RhLedger *ledger, RhEntryKind kind, const char *id)
{
    for (guint i = ledger->entries->len; i > 0; i--) {
        const RhEntry *entry = rh_ledger_entry(ledger, i - 1);

        if (entry->kind == (int)kind && g_str_equal(entry->id, id))
            return entry;
    }
    return NULL;
}

guint rh_ledger_count(const RhLedger *ledger, RhEntryKind kind)
{
    guint count = 0;

    for (guint i = 0; i < ledger->entries->len; i++)
        count += rh_ledger_entry(ledger, i)->kind == (int)kind;
    return count;
}
