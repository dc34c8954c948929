#include "progress/ledger.h"

#include "platform/locked-file.h"
#include "store/files.h"

enum { MOST_IN_A_BLOCK = 4096 };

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

/* Hands out entries that never move, from blocks that grow with the ledger. */
typedef struct {
    GPtrArray *store;
    RhEntry *next;
    guint left;
} Blocks;

static void add_entry(RhLedger *ledger, Blocks *blocks, const RhEntry *entry)
{
    if (blocks->left == 0) {
        blocks->left = MIN(ledger->entries->len + 1, MOST_IN_A_BLOCK);
        blocks->next = g_new(RhEntry, blocks->left);
        g_ptr_array_add(blocks->store, blocks->next);
    }
    *blocks->next = *entry;
    g_ptr_array_add(ledger->entries, blocks->next++);
    blocks->left--;
}

RhLedger *rh_ledger_parse(GString *text)
{
    RhLedger *ledger = rh_ledger_new();
    Blocks blocks = {g_ptr_array_new_with_free_func(g_free)};
    char *end = text->str + text->len;
    char *line = g_string_free(text, FALSE);

    g_ptr_array_add(blocks.store, line);
    g_ptr_array_add(ledger->stores, blocks.store);
    for (guint number = 1; line < end; number++) {
        char *feed = memchr(line, '\n', (gsize)(end - line));
        char *stop = feed ? feed : end;
        RhEntry entry;

        if (strncmp(line, "\ufeff", 3) == 0)
            line += 3;
        while (stop > line && g_ascii_isspace(stop[-1]))
            stop--;
        *stop = '\0';
        if (stop > line && rh_entry_read(line, (gsize)(stop - line), &entry, blocks.store))
            add_entry(ledger, &blocks, &entry);
        else if (stop > line && ledger->damaged++ == 0)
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
