/* For the layers that keep or serve a document: its data, and the hook that saves each change. */
#pragma once

#include "log/game-data.h"

typedef struct _RhDocument RhDocument;

typedef struct {
    /* Takes changes that are about to be made, or refuses them all. */
    gboolean (*accept)(gpointer keeper, const RhChange *changes, guint count, RhRefusal *why);
    /* They have been made, and nobody has heard of them yet. */
    void (*commit)(gpointer keeper);
    /* The document is going, but can still be changed. */
    void (*close)(gpointer keeper);
} RhKeeperFuncs;

/* Takes over `data`. */
RhDocument *rh_document_from_data(RhGameData *data);

const RhGameData *rh_document_get_data(RhDocument *self);

/* Once for a document. */
void rh_document_set_keeper(RhDocument *self, const RhKeeperFuncs *funcs, gpointer keeper);

/* NULL if it has none. */
gpointer rh_document_get_keeper(RhDocument *self);
