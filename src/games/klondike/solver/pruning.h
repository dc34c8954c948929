/* The solver's shortcuts. None changes a verdict, and tests switch them one by one to show it.
 * docs/klondike-solver.md says why each is sound. */
#pragma once

typedef enum {
    RH_KL_PRUNE_SAFE_GOES_UP = 1 << 0,
    RH_KL_PRUNE_SAFE_STAYS_UP = 1 << 1,
    RH_KL_PRUNE_SAME_RESULT = 1 << 2,
    RH_KL_PRUNE_LATE_SPACE = 1 << 3,
    RH_KL_PRUNE_LATE_TALON = 1 << 4,
    RH_KL_PRUNE_USELESS_TALON = 1 << 5,
    RH_KL_PRUNE_DRAW_ONE_FIRST = 1 << 6,
    RH_KL_PRUNE_DEADLOCK = 1 << 7,
    RH_KL_PRUNE_ALL = (1 << 8) - 1,
} RhKlPruning;
