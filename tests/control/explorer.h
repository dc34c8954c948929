/* Finds what can be played by working a controller's data, as a renderer with no rules would. */
#pragma once

#include "control/registry.h"

/* One thing that a player does: a command, a press on a sprite, or a drag of one. */
typedef struct {
    const RhCommand *command;
    int argument;
    char sprite[64];
    RhTouch touch;
    RhPoint from; /* these two for RH_TOUCH_DROP */
    RhPoint to;
} RhTestStep;

enum { RH_TEST_MOST_STEPS = 4 };

/* Actions that are on offer, and the steps that play them. */
typedef struct {
    RhActions actions;
    int step_count;
    RhTestStep steps[RH_TEST_MOST_STEPS];
} RhTestOffer;

/* Every RhTestOffer, those of fewer steps first. Unless `thorough`, it tries only the commands, and
 * Enter on the sprites that are marked as offered. */
GArray *rh_test_explore(const RhSituation *situation, gboolean thorough);

/* The offer that plays most of a plan and nothing else; or else one that starts as it does, or
 * leads to the same `state`. NULL if there is none. */
const RhTestOffer *rh_test_match_offer(const GArray *offers, const RhGame *game,
                                       const RhState *state, const RhActions *plan);
