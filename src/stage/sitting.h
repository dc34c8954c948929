/* One seat or onlooker at a browser's screen: its client, its situation, and the intents that it
 * sends, one at a time, with the automatic moves that follow them. Whatever the browser has yet to
 * be told collects in `news`. */
#pragma once

#include "control/controller.h"
#include "session/intents.h"

typedef struct {
    gboolean due; /* anything at all has changed */
    guint first;  /* these events have happened since the browser was told */
    guint count;
    gboolean jumped;  /* the position has changed otherwise, which voids those */
    RhResponse reply; /* only its message, voice, focus and request count */
    char shaken[512]; /* the ids of the sprites that shake, separated by spaces */
} RhSittingNews;

typedef struct {
    gboolean shown;
    RhRemark reason; /* the plan is the situation's */
    int grade;
    GCancellable *request;
} RhHint;

typedef struct {
    gboolean due;
    GCancellable *request; /* while one is out */
} RhVerdictWish;

typedef struct {
    RhClient *client;
    JsonObject *screen; /* see screen.h; NULL while the table is not on show */
    gboolean paused;
    gboolean attentive; /* the page is visible */

    /* ---- From the first state on ---- */
    const RhController *controller;
    const RhPainter *painter;
    RhFrame frame;
    RhSituation situation; /* its view is the client's, or NULL before that */
    RhScene *scene;        /* of the situation, or NULL until it is needed */
    int serial;            /* goes up whenever the scene or what its sprites do may have changed */
    int turn_serial;       /* input from before this was meant for another turn */

    gboolean unanswered;
    gboolean has_promise;
    RhSelection promise; /* what the selection becomes when the table has answered */
    gboolean jump_expected;
    gboolean automatic_due;
    int automatic_rounds;
    int errand;

    GQueue inputs; /* JsonObject: the browser's, waiting for that answer */
    int heard;     /* the number of the last one that was dealt with */
    RhHint hint;
    RhVerdictWish verdict;
    RhSittingNews news;
} RhSitting;

RhSitting *rh_sitting_new(RhLink *link, const RhGame *const *games);

/* Only once its link has closed, and its main context has nothing more to do. */
void rh_sitting_free(RhSitting *self);

void rh_sitting_set_screen(RhSitting *self, JsonObject *screen);
void rh_sitting_attend(RhSitting *self, gboolean attentive, gboolean paused);

/* Good until the situation next changes. */
const RhScene *rh_sitting_get_scene(RhSitting *self);

/* Call after changing the situation's hint. */
void rh_sitting_redraw(RhSitting *self);
void rh_sitting_drop_hint(RhSitting *self);

/* `look_at` is the frame's `focus`. */
void rh_sitting_select(RhSitting *self, const RhSelection *selection, int look_at);

void rh_sitting_say(RhSitting *self, RhVoice voice, const char *message);

/* ---- Intents, only while none is unanswered ---- */

/* The selection stays until the answer, and then becomes the response's. */
void rh_sitting_play(RhSitting *self, const RhResponse *response);
void rh_sitting_go_back(RhSitting *self, guint number);

/* `intend` is rh_client_undo() or its like. */
void rh_sitting_intend(RhSitting *self, void (*intend)(RhClient *, GAsyncReadyCallback, gpointer));

/* Sends the automatic moves that are due. Returns whether there were any. */
gboolean rh_sitting_automate(RhSitting *self);

/* After how long to ask whether the game can be won; −1 for never. */
int rh_sitting_get_verdict_delay(const RhSitting *self);
