#include "net/account/shelf.h"

#include "platform/disk.h"
#include "store/files.h"
#include "store/format/format.h"

#include <errno.h>

static void free_shelved(gpointer data)
{
    g_free(((RhShelved *)data)->name);
    g_free(data);
}

char *rh_shelf_path(const RhShelf *self, const char *name)
{
    return g_build_filename(self->folder, name, NULL);
}

static void put(RhShelf *self, const RhShelved *value)
{
    RhShelved *shelved = g_memdup2(value, sizeof *value);
    GPtrArray *kin = g_hash_table_lookup(self->by_id, shelved->copy.id.text);

    g_hash_table_insert(self->by_name, shelved->name, shelved);
    if (!shelved->is_game)
        return;
    if (!kin) {
        kin = g_ptr_array_new();
        g_hash_table_insert(self->by_id, g_strdup(shelved->copy.id.text), kin);
    }
    g_ptr_array_add(kin, shelved);
}

static void read_file(const char *path, RhShelved *shelved)
{
    g_autoptr(GString) text = NULL;

    rh_copy_read(path, &text, &shelved->copy.id, NULL);
    shelved->is_game =
        text && text->len <= RH_MAX_LOG_BYTES && g_utf8_validate_len(text->str, text->len, NULL);
    if (!shelved->is_game)
        return;
    shelved->copy.digest = rh_digest_of(text->str, text->len);
    shelved->copy.bytes = text->len;
}

/* All but the name. */
static gboolean recall(GVariant *memory, RhShelved *was)
{
    const char *id = NULL, *digest = NULL;
    guint64 bytes = 0;

    g_variant_get(memory, "(&s&sttxt)", &id, &digest, &bytes, &was->size, &was->modified_ns,
                  &was->inode);
    was->copy.bytes = bytes;
    return rh_digest_parse(id, &was->copy.id) && rh_digest_parse(digest, &was->copy.digest);
}

/* `memory` may be NULL. */
static void add_file(RhShelf *self, const char *name, GVariant *memory)
{
    g_autofree char *path = rh_shelf_path(self, name);
    RhShelved shelved = {.is_game = TRUE};
    RhFileStamp stamp;

    if (rh_disk_stamp(path, &stamp) != 0 || stamp.kind != RH_FILE_ORDINARY)
        return;
    if (!memory || !recall(memory, &shelved) || shelved.size != stamp.size ||
        shelved.modified_ns != stamp.modified_ns || shelved.inode != stamp.inode) {
        shelved =
            (RhShelved){.size = stamp.size, .modified_ns = stamp.modified_ns, .inode = stamp.inode};
        read_file(path, &shelved);
    }
    shelved.name = g_strdup(name);
    put(self, &shelved);
}

RhShelf *rh_shelf_scan(const char *folder, GVariant *remembered, GCancellable *cancellable,
                       GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &failure);

    if (!dir && !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }

    g_autoptr(GHashTable) memories =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref);
    RhShelf *self = g_new(RhShelf, 1);
    GVariant *memory = NULL;
    char *key = NULL;
    GVariantIter iter;

    *self = (RhShelf){
        g_strdup(folder), g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_shelved),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref)};
    g_variant_iter_init(&iter, remembered);
    while (g_variant_iter_next(&iter, "{s@*}", &key, &memory))
        g_hash_table_insert(memories, key, memory);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error)) {
            rh_shelf_free(self);
            return NULL;
        }
        if (g_str_has_suffix(name, RH_FILE_SUFFIX))
            add_file(self, name, g_hash_table_lookup(memories, name));
    }
    return self;
}

void rh_shelf_free(RhShelf *self)
{
    g_hash_table_unref(self->by_id);
    g_hash_table_unref(self->by_name);
    g_free(self->folder);
    g_free(self);
}

GVariant *rh_shelf_to_variant(const RhShelf *self)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(RH_SHELF_VARIANT));
    const RhShelved *each = NULL;
    GHashTableIter iter;

    g_hash_table_iter_init(&iter, self->by_name);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&each)) {
        if (each->is_game && g_utf8_validate(each->name, -1, NULL))
            g_variant_builder_add(&builder, "{s(ssttxt)}", each->name, each->copy.id.text,
                                  each->copy.digest.text, (guint64)each->copy.bytes, each->size,
                                  each->modified_ns, each->inode);
    }
    return g_variant_builder_end(&builder);
}

GArray *rh_shelf_list_gone(const RhShelf *self, GVariant *remembered)
{
    GArray *gone = g_array_new(FALSE, FALSE, sizeof(RhCopy));
    const char *name = NULL;
    GVariant *memory = NULL;
    GVariantIter iter;

    g_variant_iter_init(&iter, remembered);
    while (g_variant_iter_loop(&iter, "{&s@*}", &name, &memory)) {
        g_autofree char *path = rh_shelf_path(self, name);
        RhFileStamp stamp;
        RhShelved was;

        if (!g_hash_table_contains(self->by_name, name) && rh_disk_stamp(path, &stamp) == ENOENT &&
            recall(memory, &was))
            g_array_append_val(gone, was.copy);
    }
    return gone;
}

void rh_shelf_refresh(RhShelf *self, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    RhShelved *old = g_hash_table_lookup(self->by_name, name);

    if (old && old->is_game)
        g_ptr_array_remove(g_hash_table_lookup(self->by_id, old->copy.id.text), old);
    g_hash_table_remove(self->by_name, name);
    add_file(self, name, NULL);
}

const GPtrArray *rh_shelf_kin(const RhShelf *self, const RhDigest *id)
{
    static const GPtrArray none = {0};
    const GPtrArray *kin = g_hash_table_lookup(self->by_id, id->text);

    return kin ? kin : &none;
}

GString *rh_shelf_read(const RhShelf *self, const RhShelved *shelved)
{
    g_autofree char *path = rh_shelf_path(self, shelved->name);
    g_autoptr(GString) text = NULL;
    RhDigest unused;

    rh_copy_read(path, &text, &unused, NULL);
    if (!text || !rh_copy_begins(&shelved->copy, text))
        return NULL;
    return g_string_truncate(g_steal_pointer(&text), shelved->copy.bytes);
}

static gboolean covers(const RhShelf *self, const RhShelved *shelved, const RhCopy *copy)
{
    if (shelved->copy.bytes <= copy->bytes)
        return rh_digest_equal(&shelved->copy.digest, &copy->digest);

    g_autoptr(GString) text = rh_shelf_read(self, shelved);

    return text && rh_copy_begins(copy, text);
}

const RhShelved *rh_shelf_find_cover(const RhShelf *self, const RhCopy *copy)
{
    const GPtrArray *kin = rh_shelf_kin(self, &copy->id);
    const RhShelved *best = NULL;

    for (guint i = 0; i < kin->len; i++) {
        const RhShelved *each = kin->pdata[i];

        if ((!best || each->copy.bytes > best->copy.bytes) && covers(self, each, copy))
            best = each;
    }
    return best;
}
