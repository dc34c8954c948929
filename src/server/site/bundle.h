/* The scripts, styles and icons that are built into the program. A file is named by its path in
 * src/web, and each folder's style sheets are joined as FOLDER/all.css. */
#pragma once

#include "server/site/asset.h"

typedef struct {
    char *version;      /* changes whenever any file does */
    GHashTable *assets; /* from a path to its RhAsset */
    GPtrArray *sheets;  /* paths, in the order of the cascade */
    GPtrArray *modules; /* paths; first those of the first screen, then a table's */
    guint first_modules;
    char *page; /* the template of the page */
} RhBundle;

RhBundle *rh_bundle_load(void);
void rh_bundle_free(RhBundle *self);
