#include "export/gallery.h"

#include "engine/language.h"
#include "export/svg.h"

typedef struct {
    guint64 key;
    RhArtwork *artwork;
    gsize bytes;
    GList link; /* in `by_use` */
} Entry;

struct RhGallery {
    GMutex lock;
    GHashTable *entries;
    GQueue by_use; /* the latest first */
    gsize bytes;
    gsize most_bytes;
};

RhArtwork *rh_artwork_new(const RhSprite *sprite, const RhTheme *theme)
{
    RhArtwork *artwork = g_atomic_rc_box_new0(RhArtwork);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    artwork->svg = rh_sprite_to_svg(sprite, theme);
    g_checksum_update(sum, (const guchar *)artwork->svg, -1);
    g_checksum_get_digest(sum, digest, &length);

    g_autofree char *name = g_base64_encode(digest, length);

    memcpy(artwork->name, name, RH_ARTWORK_NAME_LENGTH);
    return artwork;
}

static void clear_artwork(gpointer artwork)
{
    g_free(((RhArtwork *)artwork)->svg);
}

void rh_artwork_unref(RhArtwork *artwork)
{
    g_atomic_rc_box_release_full(artwork, clear_artwork);
}

guint64 rh_artwork_key(const RhSprite *sprite)
{
    return sprite->look + (guint64)rh_sprite_margin(sprite) +
           ((guint64)GPOINTER_TO_SIZE(rh_language_current()) << 12);
}

static void free_entry(gpointer entry)
{
    rh_artwork_unref(((Entry *)entry)->artwork);
    g_free(entry);
}

RhGallery *rh_gallery_new(gsize most_bytes)
{
    RhGallery *self = g_new0(RhGallery, 1);

    g_mutex_init(&self->lock);
    self->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_entry);
    self->most_bytes = most_bytes;
    return self;
}

void rh_gallery_free(RhGallery *self)
{
    g_hash_table_unref(self->entries);
    g_mutex_clear(&self->lock);
    g_free(self);
}

static RhArtwork *find(RhGallery *self, guint64 key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    Entry *entry = g_hash_table_lookup(self->entries, &key);

    if (!entry)
        return NULL;
    g_queue_unlink(&self->by_use, &entry->link);
    g_queue_push_head_link(&self->by_use, &entry->link);
    return g_atomic_rc_box_acquire(entry->artwork);
}

static void keep(RhGallery *self, guint64 key, RhArtwork *artwork)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    /* Another thread may have drawn it meanwhile. */
    if (g_hash_table_contains(self->entries, &key))
        return;

    Entry *entry = g_new(Entry, 1);

    *entry = (Entry){key, g_atomic_rc_box_acquire(artwork), strlen(artwork->svg), {entry}};
    g_hash_table_insert(self->entries, &entry->key, entry);
    g_queue_push_head_link(&self->by_use, &entry->link);
    self->bytes += entry->bytes;
    while (self->bytes > self->most_bytes) {
        const Entry *oldest = g_queue_pop_tail_link(&self->by_use)->data;

        self->bytes -= oldest->bytes;
        g_hash_table_remove(self->entries, &oldest->key);
    }
}

RhArtwork *rh_gallery_get(RhGallery *self, const RhSprite *sprite, const RhTheme *theme)
{
    const guint64 key = rh_artwork_key(sprite);
    RhArtwork *artwork = find(self, key);

    if (!artwork) {
        artwork = rh_artwork_new(sprite, theme);
        keep(self, key, artwork);
    }
    return artwork;
}
