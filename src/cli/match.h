/* A new game, with the bots and outside programs that play in it. Use it from one thread. */
#pragma once

#include "cli/program.h"
#include "cli/seating.h"
#include "log/document.h"

typedef struct {
    RhProgram *program; /* started when the seat is first to act */
    char *gone;         /* why it is no longer asked, or NULL */
    guint stand_ins;    /* the random actions that were played for it */
    char *first_fault;  /* the reason for the first of them */
} RhOutsider;

typedef struct {
    RhDocument *document;
    const RhSeating *seating;
    RhOutsider outsiders[RH_MAX_SEATS];
    guint
        told[1 + RH_MAX_SEATS]; /* the position up to which each viewer knows, the onlooker first */
} RhMatch;

/* `seating` must outlive it. */
RhMatch *rh_match_new(RhSetup *setup, const RhSeating *seating, GError **error);

/* Gives each program the last line of a finished game, and stops it. */
void rh_match_dismiss(RhMatch *self);

void rh_match_free(RhMatch *self);

/* Lets bots and programs act until a person must, or the game is finished. Call it whenever the
 * head has moved. If a program dies, stalls or answers illegally, a random legal action is played
 * for it, with a note that says why. */
void rh_match_run(RhMatch *self);

/* The position from which events are news to `viewer`, who is now taken to know them all. */
guint rh_match_catch_up(RhMatch *self, int viewer);

/* Makes every event news again. */
void rh_match_forget(RhMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhMatch, rh_match_free)
