#include "store/library.h"

#include "log/labels.h"
#include "store/files.h"
#include "store/game-file-private.h"
#include "store/library-scan.h"
#include "store/summary-private.h"

#include <errno.h>

struct _RhLibrary {
    GObject parent_instance;
    const RhGame *const *games;
    char *folder;
    char *trash;
    char *index_path;

    GHashTable *by_path; /* RhSummary: the same as in `list`, once publish() has run */
    GPtrArray *list;
    GPtrArray *documents; /* weakly held */
    GHashTable *trashed;  /* from a deleted RhSummary to the path of its file in the trash */

    GCancellable *loading;
    GHashTable *touched; /* the paths changed here since loading began, which it must not undo */
};

static GParamSpec *loading_property;

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(RhLibrary, rh_library, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return RH_TYPE_SUMMARY;
}

static guint get_n_items(GListModel *model)
{
    return RH_LIBRARY(model)->list->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    const GPtrArray *list = RH_LIBRARY(model)->list;

    return index < list->len ? g_object_ref(list->pdata[index]) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void document_dropped_cb(gpointer data, GObject *document)
{
    g_ptr_array_remove(RH_LIBRARY(data)->documents, document);
}

static void rh_library_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_boolean(value, rh_library_is_loading(RH_LIBRARY(object)));
}

static void rh_library_finalize(GObject *object)
{
    RhLibrary *self = RH_LIBRARY(object);

    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    for (guint i = 0; i < self->documents->len; i++)
        g_object_weak_unref(self->documents->pdata[i], document_dropped_cb, self);
    g_ptr_array_unref(self->documents);
    g_ptr_array_unref(self->list);
    g_hash_table_unref(self->by_path);
    g_hash_table_unref(self->trashed);
    g_hash_table_unref(self->touched);
    g_free(self->folder);
    g_free(self->trash);
    g_free(self->index_path);
    G_OBJECT_CLASS(rh_library_parent_class)->finalize(object);
}

static void rh_library_class_init(RhLibraryClass *class)
{
    G_OBJECT_CLASS(class)->get_property = rh_library_get_property;
    G_OBJECT_CLASS(class)->finalize = rh_library_finalize;
    loading_property = g_param_spec_boolean("loading", NULL, NULL, FALSE,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, loading_property);
}

static void rh_library_init(RhLibrary *self)
{
    self->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    self->list = g_ptr_array_new_with_free_func(g_object_unref);
    self->documents = g_ptr_array_new();
    self->trashed = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
    self->touched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *path_in(const char *folder, const char *xdg_folder, const char *name)
{
    g_autofree char *path = folder ? g_build_filename(folder, name, NULL)
                                   : g_build_filename(xdg_folder, "roundhouse", name, NULL);

    return g_canonicalize_filename(path, NULL);
}

RhLibrary *rh_library_new(const RhGame *const *games, const char *data_folder,
                          const char *cache_folder)
{
    RhLibrary *self = g_object_new(RH_TYPE_LIBRARY, NULL);

    self->games = games;
    self->folder = path_in(data_folder, g_get_user_data_dir(), "games");
    self->trash = path_in(data_folder, g_get_user_data_dir(), "trash");
    self->index_path = path_in(cache_folder, g_get_user_cache_dir(), "library.index");
    return self;
}

const char *rh_library_get_folder(RhLibrary *self)
{
    return self->folder;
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
static void publish(RhLibrary *self)
{
    g_autoptr(GPtrArray) old = self->list;
    GPtrArray *list = g_ptr_array_new_full(g_hash_table_size(self->by_path), g_object_unref);
    GHashTableIter iter;
    gpointer summary = NULL;
    guint head = 0;
    guint tail = 0;

    g_hash_table_iter_init(&iter, self->by_path);
    while (g_hash_table_iter_next(&iter, NULL, &summary))
        g_ptr_array_add(list, g_object_ref(summary));
    g_ptr_array_sort(list, compare_newest_first);
    self->list = list;

    const guint common = MIN(old->len, list->len);

    while (head < common && old->pdata[head] == list->pdata[head])
        head++;
    while (head + tail < common &&
           old->pdata[old->len - 1 - tail] == list->pdata[list->len - 1 - tail])
        tail++;
    if (head + tail < MAX(old->len, list->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   list->len - head - tail);
}

/* Where a summary is in the list, or belongs. */
static guint find_place(RhLibrary *self, RhSummary *summary)
{
    guint low = 0;

    for (guint high = self->list->len; low < high;) {
        const guint middle = low + (high - low) / 2;

        if (compare_newest_first(&self->list->pdata[middle], &summary) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Takes over `summary`, which is NULL for a file that has gone. This runs at every move, so it
 * does not sort the list again. */
static void change_summary(RhLibrary *self, const char *path, RhSummary *summary)
{
    RhSummary *old = g_hash_table_lookup(self->by_path, path);
    const guint from = old ? find_place(self, old) : 0;

    g_hash_table_add(self->touched, g_strdup(path));
    if (old) {
        g_ptr_array_remove_index(self->list, from);
        g_hash_table_remove(self->by_path, path);
    }

    const guint to = summary ? find_place(self, summary) : from;
    const guint passed = old ? MAX(from, to) - MIN(from, to) : 0;

    if (summary) {
        g_ptr_array_insert(self->list, (int)to, g_object_ref(summary));
        g_hash_table_insert(self->by_path, (char *)path_of(summary), summary);
    }
    if (old || summary)
        g_list_model_items_changed(G_LIST_MODEL(self), old ? MIN(from, to) : to,
                                   passed + (old != NULL), passed + (summary != NULL));
}

static void merge_found(RhLibrary *self, RhScan *scan, GPtrArray *found)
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
            (!known || rh_summary_get_stamp(known) != rh_summary_get_stamp(summary)))
            g_hash_table_replace(self->by_path, (char *)path_of(summary), g_object_ref(summary));
    }
}

static void step_in_thread(GTask *task, gpointer source, gpointer scan, GCancellable *cancellable)
{
    g_task_return_pointer(task, rh_scan_step(scan), (GDestroyNotify)g_ptr_array_unref);
}

static void start_step(RhLibrary *self, RhScan *scan);

static void stepped_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GPtrArray) found = g_task_propagate_pointer(G_TASK(result), NULL);
    RhScan *scan = g_task_get_task_data(G_TASK(result));

    /* Cancelled: the library has begun again, or is gone. */
    if (!found)
        return;

    g_autoptr(RhLibrary) self = g_object_ref(data);
    const gboolean done = rh_scan_is_done(scan);

    merge_found(self, scan, found);
    if (done)
        g_clear_object(&self->loading);
    else
        start_step(self, scan);
    publish(self);
    if (done)
        g_object_notify_by_pspec(G_OBJECT(self), loading_property);
}

static void start_step(RhLibrary *self, RhScan *scan)
{
    g_autoptr(GTask) task = g_task_new(NULL, self->loading, stepped_cb, self);

    g_task_set_task_data(task, rh_scan_ref(scan), (GDestroyNotify)rh_scan_unref);
    g_task_run_in_thread(task, step_in_thread);
}

void rh_library_load(RhLibrary *self)
{
    RhScan *scan = rh_scan_new(self->folder, self->index_path, self->games);

    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    self->loading = g_cancellable_new();
    g_hash_table_remove_all(self->touched);
    start_step(self, scan);
    rh_scan_unref(scan);
    g_object_notify_by_pspec(G_OBJECT(self), loading_property);
}

gboolean rh_library_is_loading(RhLibrary *self)
{
    return self->loading != NULL;
}

static gboolean is_in_folder(RhLibrary *self, const char *path)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;

    return g_strcmp0(folder, self->folder) == 0;
}

static RhGameText *text_of(RhDocument *document)
{
    return rh_game_file_get_text(rh_game_file_of(document));
}

static void document_changed_cb(RhLibrary *self, RhDocument *document)
{
    const char *path = rh_game_file_get_path(rh_game_file_of(document));

    /* One that is only being viewed has nothing new, and may be behind its file. */
    if (!text_of(document)->file || !is_in_folder(self, path))
        return;

    g_autoptr(RhSummary) summary = rh_summary_new(document, self->games, 0);
    RhSummary *known = g_hash_table_lookup(self->by_path, path);

    if (summary && (!known || !g_variant_equal(rh_summary_get_variant(known),
                                               rh_summary_get_variant(summary))))
        change_summary(self, path, g_steal_pointer(&summary));
}

static void file_changed_cb(RhGameFile *file, gpointer data)
{
    document_changed_cb(data, rh_game_file_get_document(file));
}

void rh_library_add(RhLibrary *self, RhDocument *document)
{
    if (g_ptr_array_find(self->documents, document, NULL))
        return;
    g_ptr_array_add(self->documents, document);
    g_object_weak_ref(G_OBJECT(document), document_dropped_cb, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_game_file_of(document), "changed", G_CALLBACK(file_changed_cb), self,
                            0);
    rh_game_file_save_in(rh_game_file_of(document), self->folder);
    document_changed_cb(self, document);
}

/* The document that writes a file, or else one that has it open as it now is. */
static RhDocument *find_document(RhLibrary *self, const char *path)
{
    RhDocument *viewer = NULL;

    for (guint i = 0; i < self->documents->len; i++) {
        RhDocument *document = self->documents->pdata[i];

        if (g_strcmp0(rh_game_file_get_path(rh_game_file_of(document)), path) != 0)
            continue;
        if (text_of(document)->file || text_of(document)->unsaved)
            return document;
        if (rh_game_text_is_current(text_of(document)))
            viewer = document;
    }
    return viewer;
}

RhDocument *rh_library_open(RhLibrary *self, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    RhDocument *document = find_document(self, absolute);

    if (document)
        return g_object_ref(document);
    document = rh_store_open(absolute, self->games, error);
    if (document)
        rh_library_add(self, document);
    return document;
}

RhSummary *rh_library_find_unfinished(RhLibrary *self, const RhGame *game)
{
    for (guint i = 0; i < self->list->len; i++) {
        const RhSummaryInfo *info = rh_summary_get_info(self->list->pdata[i]);

        if (info->status == RH_STATUS_UNFINISHED && (!game || info->game == game))
            return self->list->pdata[i];
    }
    return NULL;
}

static RhDocument *open_to_label(RhLibrary *self, RhSummary *summary, GError **error)
{
    g_autoptr(RhDocument) document = rh_library_open(self, path_of(summary), error);

    return document && rh_game_text_claim(text_of(document), error) ? g_steal_pointer(&document)
                                                                    : NULL;
}

static gboolean was_saved(RhDocument *document, GError **error)
{
    if (rh_game_file_get_save_error(rh_game_file_of(document)))
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            rh_game_file_get_save_error(rh_game_file_of(document)));
    return !rh_game_file_get_save_error(rh_game_file_of(document));
}

gboolean rh_library_rename(RhLibrary *self, RhSummary *summary, const char *title, GError **error)
{
    g_autoptr(RhDocument) document = open_to_label(self, summary, error);

    if (document)
        rh_document_set_title(document, title);
    return document && was_saved(document, error);
}

gboolean rh_library_star(RhLibrary *self, RhSummary *summary, gboolean starred, GError **error)
{
    g_autoptr(RhDocument) document = open_to_label(self, summary, error);

    if (document)
        rh_document_set_starred(document, starred);
    return document && was_saved(document, error);
}

/* Moves a file into a folder, under the name that `like` has or the next free one. */
static char *move_into(const char *path, const char *folder, const char *like, GError **error)
{
    g_autofree char *name = g_path_get_basename(like);
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    g_autofree char *target = rh_file_find_free_path(wanted);
    const int failure = g_mkdir_with_parents(folder, 0700) ? errno : rh_file_move(path, target);

    if (failure != 0) {
        rh_file_fail(failure, error);
        return NULL;
    }
    return g_steal_pointer(&target);
}

gboolean rh_library_delete(RhLibrary *self, RhSummary *summary, GError **error)
{
    const char *path = path_of(summary);
    RhDocument *writer = find_document(self, path);
    char *trashed = move_into(path, self->trash, path, error);

    if (!trashed)
        return FALSE;
    /* Or else it would put the file back when it closes. */
    if (writer)
        rh_game_text_let_go(text_of(writer));
    g_hash_table_insert(self->trashed, g_object_ref(summary), trashed);
    change_summary(self, path, NULL);
    return TRUE;
}

gboolean rh_library_restore(RhLibrary *self, RhSummary *summary, GError **error)
{
    const char *trashed = g_hash_table_lookup(self->trashed, summary);
    struct stat status;

    if (!trashed)
        return rh_file_fail(ENOENT, error);

    g_autofree char *path = move_into(trashed, self->folder, path_of(summary), error);

    if (!path)
        return FALSE;
    g_hash_table_remove(self->trashed, summary);
    if (stat(path, &status) != 0)
        return rh_file_fail(errno, error);
    change_summary(self, path, rh_summary_read(path, &status, self->games));
    return TRUE;
}
