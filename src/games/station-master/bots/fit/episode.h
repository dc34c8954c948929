/* Games of self-play, kept as the value function saw them. */
#pragma once

#include "engine/setup.h"
#include "games/station-master/bots/network.h"

/* A seat's position at the start of a Stage. */
typedef struct {
    RhSmItem *items;
    RhSmTerm *terms;
    int item_count;
    float guess;
    float revenue; /* so far */
    float regret;  /* what exploring gave away in the Stage that follows */
    /* It is the next position as a Draw turn foresaw it, with the cards still unknown. Fitting
     * these teaches what an unknown card is worth. */
    gboolean foreseen;
    float target; /* for the network's output */
} Sample;

/* One seat's game. */
typedef struct {
    GArray *samples;
    float final_revenue;
} Episode;

void episode_free(Episode *episode);

/* Plays a game, adds an Episode for each seat, and returns the first seat's Revenue. Choices that
 * are about `temperature` Revenue worse than the best are tried too. */
int episode_play(const RhSetup *setup, guint64 seed, const RhSmNetwork *network, float temperature,
                 GPtrArray *episodes);

/* Sets the targets to the λ-returns under this network. */
void episode_set_targets(Episode *episode, const RhSmNetwork *network, float lambda);
