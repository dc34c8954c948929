/* Bots. A bot sees only its seat's view, and keeps nothing between requests. */
#pragma once

#include "engine/search.h"

typedef struct RhBot {
    const char *name;  /* as on the command line */
    const char *label; /* its strength, marked with N_() */
    /* Adds the next actions of the seat to act to the empty `plan`, or none to give up. It may add
     * several, up to and including one that reveals something or passes the turn. NULL picks
     * evenly among the legal actions, which needs no view and is the fast path. */
    void (*plan)(const RhState *view, RhSearch *search, RhActions *plan);
    /* For a bot that learns: reads what the game's `train` wrote, into memory for g_free(). A copy
     * of the bot with that as its `checkpoint` plays by it. */
    void *(*read_checkpoint)(const char *text, GError **error);
    void *checkpoint;
} RhBot;

/* The bot that every game has. */
extern const RhBot rh_random_bot;

/* The game's bot of this name, in any letter case. The error lists the ones that it has. */
const RhBot *rh_bot_find(const RhGame *game, const char *name, GError **error);

/* Asks a bot for the next actions of the seat to act in the whole `state`. Replaces `plan`, which
 * is left empty if the bot gives up. */
void rh_bot_decide(const RhGame *game, const RhBot *bot, const RhState *state, RhSearch *search,
                   RhActions *plan);

/* Lets `bots[seat]` play every seat, with no log, until the game is over, a bot gives up or the
 * search is stopped. Returns the number of actions played. */
guint rh_bots_play_out(const RhGame *game, const RhBot *const *bots, RhState *state,
                       RhSearch *search);
