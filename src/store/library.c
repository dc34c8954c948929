#include "store/library.h"

#include "log/labels.h"
#include "store/files.h"
#include "store/game-file-private.h"
#include "store/summary-list.h"
#include "store/summary-private.h"

#include <errno.h>

struct _RhLibrary {
    GObject parent_instance;
    const RhGame *const *games;
    char *folder;
    char *trash;
    char *index_path;

    RhSummaryList summaries;
    GPtrArray *documents; /* weakly held */
    GHashTable *trashed;  /* from a deleted RhSummary to the path of its file in the trash */
    GCancellable *loading;
};

static GParamSpec *loading_property;
static guint closed_signal;

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(RhLibrary, rh_library, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return RH_TYPE_SUMMARY;
}

static guint get_n_items(GListModel *model)
{
    return RH_LIBRARY(model)->summaries.sorted->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    const GPtrArray *list = RH_LIBRARY(model)->summaries.sorted;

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
    g_signal_emit(data, closed_signal, 0);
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
    rh_summary_list_clear(&self->summaries);
    g_hash_table_unref(self->trashed);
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
    closed_signal = g_signal_new("closed", RH_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void rh_library_init(RhLibrary *self)
{
    self->summaries = rh_summary_list_new(G_LIST_MODEL(self));
    self->documents = g_ptr_array_new();
    self->trashed = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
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

    if (done)
        g_clear_object(&self->loading);
    else
        start_step(self, scan);
    rh_summary_list_merge(&self->summaries, scan, found);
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
    rh_summary_list_begin_scan(&self->summaries);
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
    RhSummary *known = g_hash_table_lookup(self->summaries.by_path, path);

    if (summary && (!known || !g_variant_equal(rh_summary_get_variant(known),
                                               rh_summary_get_variant(summary))))
        rh_summary_list_set(&self->summaries, path, g_steal_pointer(&summary));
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

gboolean rh_library_let_go(RhLibrary *self, const char *path)
{
    RhDocument *writer = find_document(self, path);

    if (!writer || !text_of(writer)->file || text_of(writer)->unsaved)
        return FALSE;
    rh_game_text_let_go(text_of(writer));
    return TRUE;
}

static RhDocument *open_to_label(RhLibrary *self, RhSummary *summary, GError **error)
{
    g_autoptr(RhDocument) document = rh_library_open(self, path_of(summary), error);

    return document && rh_game_text_claim(text_of(document), error) ? g_steal_pointer(&document)
                                                                    : NULL;
}

static gboolean was_saved(RhDocument *document, GError **error)
{
    const char *save_error = rh_game_file_get_save_error(rh_game_file_of(document));

    if (save_error)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, save_error);
    return !save_error;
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

    return rh_file_move_into(path, folder, name, error);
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
    rh_summary_list_set(&self->summaries, path, NULL);
    return TRUE;
}

gboolean rh_library_restore(RhLibrary *self, RhSummary *summary, GError **error)
{
    const char *trashed = g_hash_table_lookup(self->trashed, summary);
    RhFileStamp file;

    if (!trashed)
        return rh_file_fail(ENOENT, error);

    g_autofree char *path = move_into(trashed, self->folder, path_of(summary), error);

    if (!path)
        return FALSE;
    g_hash_table_remove(self->trashed, summary);
    if (!rh_file_succeeded(rh_disk_stamp(path, &file), error))
        return FALSE;
    rh_summary_list_set(&self->summaries, path, rh_summary_read(path, &file, self->games));
    return TRUE;
}
