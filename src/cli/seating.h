/* Who holds each seat, as --bot says. */
#pragma once

#include "engine/setup.h"

/* Start from {0}. A seat with neither a bot nor a command is a person's. */
typedef struct {
    int seats;
    const RhBot *bots[RH_MAX_SEATS];
    RhBot trained[RH_MAX_SEATS];  /* those that were given a checkpoint */
    char *commands[RH_MAX_SEATS]; /* of outside programs */
    double seconds;               /* that a program has for each answer */
} RhSeating;

/* Each of `bots` is SEAT=NAME, or NAME[,NAME…] for every seat or for each. A name is a bot of the
 * game, which may be followed by :FILE, or exec:COMMAND. `bots` and `seconds`, the value of
 * --bot-seconds, may be NULL. */
gboolean rh_seating_read(RhSeating *self, const RhSetup *setup, GStrv bots, const char *seconds,
                         GError **error);

/* The name of a seat's bot as a game's file has it, or NULL for a person. */
const char *rh_seating_name(const RhSeating *self, int seat);

gboolean rh_seating_has_programs(const RhSeating *self);

void rh_seating_clear(RhSeating *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSeating, rh_seating_clear)
