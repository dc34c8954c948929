/* A new game under a host, with the bots and outside programs that play in it. It works from this
 * thread's default main context. */
#pragma once

#include "cli/outside-bot.h"
#include "cli/seating.h"
#include "session/host.h"

typedef struct {
    RhHost *host;
    const RhSeating *seating;
    RhOutsideBot *outsiders[RH_MAX_SEATS]; /* NULL in the other seats */
} RhMatch;

/* `seating` must outlive it. */
RhMatch *rh_match_new(RhSetup *setup, const RhSeating *seating, GError **error);
void rh_match_free(RhMatch *self);

/* Lets bots and programs act until a person must, or the game is finished. Every client of the host
 * is then up to date. `witness` is any one of them, and it or another must be watching. */
void rh_match_run(RhMatch *self, RhClient *witness);

/* After a step back: the events from `position` on will be news to the programs again. */
void rh_match_forget_from(RhMatch *self, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhMatch, rh_match_free)
