/* A table as its server describes it to everybody, before and during the game. Plain data. */
#pragma once

#include "engine/game.h"
#include "net/table-place.h"

enum {
    RH_LONGEST_NAME = 40,                     /* letters */
    RH_NAME_SIZE = 4 * (RH_LONGEST_NAME + 4), /* with the marks of rh_bidi_isolate() */
    RH_LONGEST_TURN_SECONDS = 7 * 24 * 60 * 60,
};

typedef enum {
    RH_LOBBY_OPEN,
    RH_LOBBY_DEALING,
    RH_LOBBY_PLAYING,
    RH_LOBBY_OVER,
} RhLobbyPhase;

typedef struct {
    char name[RH_NAME_SIZE];     /* never empty; ready to go into a sentence, but not markup */
    char expected[RH_NAME_SIZE]; /* whom an open seat of a rematch waits for, or empty */
    const RhBot *bot;            /* NULL for a person, and for an open seat */
    const RhBot *stand_in;       /* who plays for a person, or NULL */
    gboolean open;
    gboolean connected;
    gboolean away; /* for so long that the others may have a bot stand in */
    gboolean runs; /* the lobby */
    gboolean gave_up;
} RhSeatView;

typedef struct {
    RhTableCode code;
    const RhGame *game;
    RhOptions options;
    RhLobbyPhase phase;
    int turn_seconds; /* 0 for no clock */
    int seat_count;
    RhSeatView seats[RH_MAX_SEATS];
    int onlookers;
    int undo_asker;     /* or RH_NO_SEAT */
    guint undo_waiting; /* a bit for each seat that has yet to agree */
    gboolean has_rematch;
} RhLobbyView;

/* Safe for any JSON. On failure `self` is as it was. */
gboolean rh_lobby_view_read(RhLobbyView *self, JsonObject *object, GError **error);

/* A stranger's name (or NULL) as RhSeatView has it; empty if nothing is left of it. */
char *rh_lobby_view_clean_name(const char *name);

int rh_lobby_view_count_open(const RhLobbyView *self);

static inline gboolean rh_seat_view_is_person(const RhSeatView *seat)
{
    return !seat->open && !seat->bot;
}
