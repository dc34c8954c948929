/* The deals in ../shared/klondike, with other solvers' verdicts. */
#pragma once

#include "engine/search.h"
#include "games/klondike/state/position.h"

typedef struct {
    char id[16];
    RhKlPosition position;
    RhVerdict verdict;
    double peer_ms;
} RhKlTestDeal;

/* An array of RhKlTestDeal, or NULL if the file is absent. */
GArray *rh_kl_test_deals(int draw);
