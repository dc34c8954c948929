/* The copies of games in one folder: the library or its trash. A file is read again only once it
 * has changed. */
#pragma once

#include "progress/copies.h"

#include <gio/gio.h>

#define RH_SHELF_VARIANT "a{s(ssttxt)}"

typedef struct {
    char *name;
    gboolean is_game; /* that can be read and sent; if not, `copy` means nothing */
    RhCopy copy;
    guint64 size;
    gint64 modified_ns;
    guint64 inode;
} RhShelved;

typedef struct {
    char *folder;
    GHashTable *by_name; /* RhShelved */
    GHashTable *by_id;   /* private */
} RhShelf;

/* `remembered` is from rh_shelf_to_variant(). */
RhShelf *rh_shelf_scan(const char *folder, GVariant *remembered, GCancellable *cancellable,
                       GError **error);
void rh_shelf_free(RhShelf *self);

GVariant *rh_shelf_to_variant(const RhShelf *self);

/* The RhCopy of each file that is remembered, and is no longer there. */
GArray *rh_shelf_list_gone(const RhShelf *self, GVariant *remembered);

/* Looks again at a file that has come, changed or gone. Its earlier RhShelved is freed. */
void rh_shelf_refresh(RhShelf *self, const char *path);

char *rh_shelf_path(const RhShelf *self, const char *name);

/* The RhShelved of one game. Never NULL. */
const GPtrArray *rh_shelf_kin(const RhShelf *self, const RhDigest *id);

/* The text as it was scanned, whatever has been added since; or NULL if the file has lost it. */
GString *rh_shelf_read(const RhShelf *self, const RhShelved *shelved);

/* One that is this copy or goes on from it, or NULL. The longest is preferred. */
const RhShelved *rh_shelf_find_cover(const RhShelf *self, const RhCopy *copy);
