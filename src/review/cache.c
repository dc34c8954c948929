#include "review/cache.h"

#include "config.h"

#include "engine/json.h"
#include "engine/language.h"
#include "store/files.h"

#include <glib/gstdio.h>

#define SUFFIX ".review"

/* A file is a GVariant dictionary followed by its SHA-256 in hex. */
enum { FORMAT_VERSION = 2, CHECKSUM_LENGTH = 64, MAX_FILE_MIB = 64, MAX_FILES = 500 };

struct RhReviewCache {
    char *path;
    guint users;
    GVariantDict *answers;
    gboolean changed;
};

/* Guards the list, and every cache in it. */
static GMutex lock;
static GSList *open_caches;

char *rh_review_cache_id(const RhSetup *setup, int rules_version)
{
    const RhGame *game = setup->game;
    g_autoptr(JsonObject) options = rh_options_to_json(&setup->options);
    g_autofree char *options_text = rh_json_object_to_string(options);
    g_autofree char *content = rh_json_to_string(setup->content);

    return g_strdup_printf("%d %s %d %d %d %s %" G_GUINT64_FORMAT " %s %s", FORMAT_VERSION,
                           RH_VERSION, game->rules_version, rules_version, game->evaluator->version,
                           game->id, setup->seed, options_text, content);
}

char *rh_review_cache_name(const char *id)
{
    g_autofree char *identity = g_strconcat(C_("language code", "en"), " ", id, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);

    return g_strdup_printf("%.32s" SUFFIX, hash);
}

static char *checksum_of(const void *data, gsize size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);
}

static GVariantDict *load(const char *path)
{
    g_autoptr(GString) file = rh_file_read(path, MAX_FILE_MIB, NULL);

    if (!file || file->len < CHECKSUM_LENGTH)
        return g_variant_dict_new(NULL);

    const gsize size = file->len - CHECKSUM_LENGTH;
    g_autofree char *checksum = checksum_of(file->str, size);

    if (!g_str_equal(checksum, file->str + size))
        return g_variant_dict_new(NULL);

    g_autoptr(GBytes) bytes = g_bytes_new(file->str, size);
    g_autoptr(GVariant) answers =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARDICT, bytes, FALSE));

    return g_variant_dict_new(answers);
}

/* Each save adds at most one file, so removing one keeps the folder at its limit. */
static void drop_oldest_if_full(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *oldest = NULL;
    gint64 oldest_time = G_MAXINT64;
    guint count = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;

        if (!g_str_has_suffix(name, SUFFIX) || g_stat(path, &status) != 0)
            continue;
        count++;
        if (status.st_mtime < oldest_time) {
            oldest_time = status.st_mtime;
            g_free(oldest);
            oldest = g_steal_pointer(&path);
        }
    }
    if (count > MAX_FILES)
        g_remove(oldest);
}

static void save(RhReviewCache *cache)
{
    g_autoptr(GVariant) answers = g_variant_ref_sink(g_variant_dict_end(cache->answers));
    g_autoptr(GString) file =
        g_string_new_len(g_variant_get_data(answers), (gssize)g_variant_get_size(answers));
    g_autofree char *checksum = checksum_of(file->str, file->len);
    g_autofree char *folder = g_path_get_dirname(cache->path);

    g_string_append(file, checksum);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(cache->path, file->str, (gssize)file->len,
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    drop_oldest_if_full(folder);

    /* Ending a dictionary empties it. */
    g_variant_dict_unref(cache->answers);
    cache->answers = g_variant_dict_new(answers);
    cache->changed = FALSE;
}

RhReviewCache *rh_review_cache_open(const char *path)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    for (GSList *link = open_caches; link; link = link->next) {
        RhReviewCache *cache = link->data;

        if (g_str_equal(cache->path, path)) {
            cache->users++;
            return cache;
        }
    }

    RhReviewCache *cache = g_new(RhReviewCache, 1);

    *cache = (RhReviewCache){.path = g_strdup(path), .users = 1, .answers = load(path)};
    open_caches = g_slist_prepend(open_caches, cache);
    return cache;
}

void rh_review_cache_close(RhReviewCache *cache)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (cache->changed)
        save(cache);
    if (--cache->users > 0)
        return;
    open_caches = g_slist_remove(open_caches, cache);
    g_variant_dict_unref(cache->answers);
    g_free(cache->path);
    g_free(cache);
}

GVariant *rh_review_cache_get(RhReviewCache *cache, const char *key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    return g_variant_dict_lookup_value(cache->answers, key, NULL);
}

void rh_review_cache_put(RhReviewCache *cache, const char *key, GVariant *answer)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    g_variant_dict_insert_value(cache->answers, key, answer);
    cache->changed = TRUE;
}
