/* A picture for the rules: a part of the real board, in a prepared position. */
#pragma once

#include "engine/setup.h"

#include <gtk/gtk.h>

typedef enum {
    RH_SM_SHOW_OFFICE,
    RH_SM_SHOW_DIVISION, /* with the timetable, if it has trains */
    RH_SM_SHOW_TRAY,
    RH_SM_SHOW_CARS, /* every type, loaded and empty; it needs no position */
} RhSmShow;

typedef struct {
    RhSmShow show;
    const char *position; /* in the language of levels/clauses.h */
    const char *actions;  /* separated by semicolons, and drawn as a hint is; or NULL */
} RhSmDiagram;

/* It follows the window's theme. `diagram` must be static. */
GdkPaintable *rh_sm_illustration_new(RhSetup *setup, const RhSmDiagram *diagram);
