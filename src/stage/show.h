/* Keeps a browser's table up to date with a sitting, by sending only what has changed. */
#pragma once

#include "export/reel.h"
#include "stage/sitting.h"

/* What the browser has been told. Start from {0}. */
typedef struct {
    GArray *cast; /* NULL before the first message */
    GArray *controls;
    int controls_serial;
    int heard;
    gboolean busy;
} RhShow;

/* The browser has nothing now. */
void rh_show_clear(RhShow *self);

/* Adds the member "table" if there is news, or else "controls" if they are due. Returns whether
 * they are due still. */
gboolean rh_show_jot_next(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json);
