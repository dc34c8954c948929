/* What all the stages of one server share. Any thread may use it. */
#pragma once

#include "engine/game.h"
#include "export/gallery.h"
#include "stage/crew.h"

typedef enum { RH_PARTY_BROWSER, RH_PARTY_TABLE } RhParty;

typedef struct {
    const RhGame *const *games;
    RhCrew *crew;
    RhGallery *gallery;
    /* Takes over `text`: JSON for a table, or the packed text for a browser. NULL closes the stage.
     */
    void (*send)(gpointer data, guint stage, RhParty to, char *text);
    gpointer data;
} RhTheatre;
