/* A picture for the rules: a part of the real board, in a prepared position. */
#pragma once

#include "control/manual.h"
#include "engine/setup.h"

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

RhPicture *rh_sm_add_diagram(RhManual *manual, const RhSetup *setup, const RhSmDiagram *diagram,
                             const char *caption);
