/* Seeded games over a spread of a game's options, for checks that hold in every game. */
#pragma once

#include "engine/setup.h"

/* The set-up, or one action. */
typedef struct {
    const RhGame *game;
    const RhSetup *setup;
    int seats;
    guint number;           /* of the action; 0 for the set-up */
    const RhState *before;  /* blank for the set-up */
    const RhAction *action; /* NULL for the set-up */
    GArray *events;
    const RhState *after;
    GArray *history; /* the events of the game so far, these included */
    RhRng *rng;      /* for the check's own use */
    GString *trail;  /* how to get here */
} RhStep;

typedef void (*RhStepCheck)(const RhStep *step, gpointer data);

/* Checks the set-up, the last action and one in `stride` of the others, in each game. Half of the
 * games are random, and in the rest a bot makes most choices, so that they get further. */
void rh_walk(const RhGame *game, guint stride, RhStepCheck check, gpointer data);

/* Fails the test with the options, seed and actions that lead to the fault. */
G_GNUC_NORETURN void rh_step_fail(const RhStep *step, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define EXPECT(step, condition, ...) ((condition) ? (void)0 : rh_step_fail((step), __VA_ARGS__))

gboolean rh_step_same_state(const RhStep *step, const RhState *a, const RhState *b);

/* An event as `viewer` would get it over the protocol. */
char *rh_step_event_text(const RhStep *step, const RhState *before, const RhEvent *event,
                         int viewer);

/* Calls every function that takes a view, and checks the form of what it says. */
void rh_step_use_view(const RhStep *step, const RhState *view, int viewer);

/* The tests, each of which takes an RhGame. */
void rh_test_legal_against_check(gconstpointer game);
void rh_test_notation(gconstpointer game);
void rh_test_fold(gconstpointer game);
void rh_test_mutated_events(gconstpointer game);
void rh_test_views(gconstpointer game);
void rh_test_counters(gconstpointer game);
void rh_test_following(gconstpointer game);
void rh_test_hidden(gconstpointer game);
void rh_test_bots(gconstpointer game);
void rh_test_transcript(gconstpointer data);
