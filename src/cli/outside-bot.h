/* A seat that an outside program plays. It knows only what its client does. */
#pragma once

#include "cli/bot-process.h"
#include "session/client.h"

typedef struct {
    RhClient *client;
    const char *command;
    double seconds;        /* for each answer */
    guint told;            /* the position up to which it has had the events */
    RhBotProcess *process; /* started when the seat is first to act */
    char *gone;            /* why it is no longer asked, or NULL */
    guint stand_ins;       /* the random actions that were played for it */
    char *first_fault;     /* the reason for the first of them */
} RhOutsideBot;

/* Takes over `client`. `command` must outlive it. */
RhOutsideBot *rh_outside_bot_new(RhClient *client, const char *command, double seconds);

/* Gives the program the last line if the game is finished, and stops it. */
void rh_outside_bot_free(RhOutsideBot *self);

/* Asks the program, and plays its answer. If it dies, stalls or answers illegally, the turn is
 * forfeited, with a note that says why. */
void rh_outside_bot_act(RhOutsideBot *self);
