/* Walks through a game's traces, for checks that hold in every game. */
#pragma once

#include "traces.h"

/* The set-up, or one action. */
typedef struct {
    const RhGame *game;
    const RhTrace *trace;
    const RhSetup *setup;
    int seats;
    guint number;           /* of the action; 0 for the set-up */
    const RhState *before;  /* blank for the set-up */
    const RhAction *action; /* NULL for the set-up */
    GArray *events;
    const RhState *after;
    RhRng *rng;    /* for the check's own use */
    guint *faults; /* if they are expected, and only counted */
} RhStep;

typedef void (*RhStepCheck)(const RhStep *step, gpointer data);

/* Checks the steps that are most worth it: the game's share of `checks` for all games. */
void rh_walk(const RhGame *game, guint checks, RhStepCheck check, gpointer data);

/* The same steps with `spoilt`, a changed copy of the game's table. Returns the number of faults,
 * after each of which the check goes on. */
guint rh_walk_spoilt(const RhGame *game, const RhGame *spoilt, guint checks, RhStepCheck check,
                     gpointer data);

/* Fails the test with the options, seed and actions that lead to the fault. */
void rh_step_fail(const RhStep *step, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define EXPECT(step, condition, ...) ((condition) ? (void)0 : rh_step_fail((step), __VA_ARGS__))

gboolean rh_step_same_state(const RhStep *step, const RhState *a, const RhState *b);

/* A seat or RH_NO_SEAT, at random. */
int rh_step_any_viewer(const RhStep *step);

/* A view as a seat would hold it: with the rules that the seat was sent. */
RhState *rh_step_seat_view(const RhStep *step, const RhState *state, int viewer);

/* An event and a view, as `viewer` would get them over the protocol. */
char *rh_step_event_text(const RhStep *step, const RhState *before, const RhEvent *event,
                         int viewer);
char *rh_step_view_text(const RhStep *step, const RhState *view);

/* Whether an onlooker gets any of the step's events otherwise than whole. */
gboolean rh_step_hides(const RhStep *step);

/* Calls every function that takes a view, and checks the form of what it says. */
void rh_step_use_view(const RhStep *step, const RhState *view, int viewer);

/* The same for an event that `fold` has let through, and the view that it led to. */
void rh_step_use_event(const RhStep *step, const RhState *before, const RhEvent *event,
                       const RhState *after, int viewer);

/* That each seat can follow the step from what it is sent. */
void rh_step_check_following(const RhStep *step, gpointer unused);

/* The tests, each of which takes an RhGame. */
void rh_test_legal_against_check(gconstpointer game);
void rh_test_notation(gconstpointer game);
void rh_test_fold(gconstpointer game);
void rh_test_mutated_events(gconstpointer game);
void rh_test_views(gconstpointer game);
void rh_test_counters(gconstpointer game);
void rh_test_following(gconstpointer game);
void rh_test_known_set_up(gconstpointer game);
void rh_test_view_json(gconstpointer game);
void rh_test_mutated_views(gconstpointer game);
void rh_test_hidden(gconstpointer game);
void rh_test_leaks_are_caught(gconstpointer data);
void rh_test_bots(gconstpointer game);
void rh_test_transcript(gconstpointer data);
