/* A state with the setup that it points into. It never changes and is counted atomically: for work
 * on another thread. */
#pragma once

#include "engine/setup.h"

typedef struct {
    RhSetup *setup;
    RhState *state;
} RhPosition;

/* At a copy of `state`, or at the first decision if that is NULL. */
RhPosition *rh_position_new(RhSetup *setup, const RhState *state);
RhPosition *rh_position_ref(RhPosition *position);
void rh_position_unref(RhPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhPosition, rh_position_unref)
