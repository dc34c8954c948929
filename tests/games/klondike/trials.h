/* Experiments that the tests run a few times and the benchmark runs many times. */
#pragma once

#include "fixture.h"

RhVerdict rh_kl_trial_verdict(const RhKlState *state, guint64 budget);

/* Asks for a hint after every action until none comes. Fails if a position repeats or a reason
 * gives a card away. Appends the CPU seconds of each hint to `times`, which may be NULL. */
void rh_kl_trial_follow_hints(RhKlState *state, GArray *times);

/* Follows hints from the deal, makes one move that is proven to lose, and lets the greedy bot play
 * on. Returns that action's index in `line`, or −1 if the game offered no such move. */
int rh_kl_trial_plant_loss(const RhKlState *deal, RhRng *rng, RhActions *line);

/* Adds the actions of a bot's game from `start`. */
void rh_kl_trial_record(const RhKlState *start, const char *bot, RhActions *line);

typedef struct {
    int faults;
    int index; /* of the last fault, or −1 */
    gboolean hindsight;
    RhRemark reason;
} RhKlTrialReview;

/* Evaluates and judges every action as a review does. Fails if a better line is illegal or proven
 * to lose, or if a reason gives a card away. */
RhKlTrialReview rh_kl_trial_review(const RhKlState *deal, const RhActions *line);
