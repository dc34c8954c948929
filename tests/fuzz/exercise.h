/* Whatever a parser lets through, the rest of a game must cope with. */
#pragma once

#include "engine/setup.h"

/* Asks all that a window or the command line would ask of a state. */
void rh_fuzz_inspect(const RhGame *game, const RhState *state);

/* Narrates events for `viewer` while folding them into `state`. */
void rh_fuzz_tell(const RhGame *game, RhState *state, GArray *events, int viewer);

/* Plays up to `count` random actions, each of which must leave a sound state. */
void rh_fuzz_play_on(const RhGame *game, RhState *state, guint count);

/* A message must be there, and be fit to show. */
void rh_fuzz_check_message(const char *message);
