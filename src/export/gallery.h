/* The pictures that were drawn last, for any thread, within a limit of memory. */
#pragma once

#include "draw/scene.h"

enum { RH_ARTWORK_NAME_LENGTH = 12 };

/* A picture as rh_sprite_to_svg() gives it. Immutable, and counted atomically. */
typedef struct {
    char name[RH_ARTWORK_NAME_LENGTH + 1]; /* a digest of the file, in base64 */
    char *svg;
} RhArtwork;

RhArtwork *rh_artwork_new(const RhSprite *sprite, const RhTheme *theme);
void rh_artwork_unref(RhArtwork *artwork);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhArtwork, rh_artwork_unref)

/* Equal for sprites with the same file in the language being spoken. */
guint64 rh_artwork_key(const RhSprite *sprite);

typedef struct RhGallery RhGallery;

RhGallery *rh_gallery_new(gsize most_bytes);
void rh_gallery_free(RhGallery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhGallery, rh_gallery_free)

/* Draws the picture unless it has it. Returns a reference. */
RhArtwork *rh_gallery_get(RhGallery *self, const RhSprite *sprite, const RhTheme *theme);
