/* All of a table but its game: the options, who sits where, and the chat. Plain data. */
#pragma once

#include "engine/setup.h"
#include "server/tables/codes.h"

/* Whoever holds a token. */
typedef struct {
    RhTokenHash hash;
    char *name;
    int seat;         /* RH_NO_SEAT for an onlooker */
    gboolean founder; /* made the table */
    const RhBot *stand_in;
    gboolean gave_up;
    RhOrigin origin; /* which is charged for a rematch that it makes */

    /* Not stored. */
    guint sockets;
    gint64 left_at; /* when the last of them closed, in monotonic time */
    gboolean away;
    guint64 last_chat; /* the intent of its latest line */
} RhMember;

typedef struct {
    RhCode code;
    RhOrigin origin; /* its maker's */
    const RhGame *game;
    RhOptions options; /* settled, so the number of seats is the game's own */
    int turn_seconds;
    const RhBot *bots[RH_MAX_SEATS];
    GPtrArray *members;
    RhCode rematch;      /* empty if there is none */
    GPtrArray *expected; /* at a rematch, the names of the players who have yet to come */
    GPtrArray *chat;     /* the text of the latest messages */
    int chat_count;      /* of all that were ever said */
} RhLobby;

RhLobby *rh_lobby_new(const RhGame *game);
void rh_lobby_free(RhLobby *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLobby, rh_lobby_free)

static inline int rh_lobby_count_seats(const RhLobby *self)
{
    return rh_options_seats(&self->options);
}

static inline RhMember *rh_lobby_member(const RhLobby *self, guint index)
{
    return self->members->pdata[index];
}

/* Each gives NULL if there is none. */
RhMember *rh_lobby_find(const RhLobby *self, const RhTokenHash *hash);
RhMember *rh_lobby_person_in(const RhLobby *self, int seat);
RhMember *rh_lobby_get_runner(const RhLobby *self);

gboolean rh_lobby_is_open(const RhLobby *self, int seat);

/* RH_NO_SEAT if there is none. */
int rh_lobby_find_open_seat(const RhLobby *self);

/* The name of the player whom an open seat waits for at a rematch, or NULL. */
const char *rh_lobby_expected_in(const RhLobby *self, int seat);

int rh_lobby_count_people(const RhLobby *self);

/* The seat's own, or its stand-in. NULL if a person plays it. */
const RhBot *rh_lobby_bot_for(const RhLobby *self, int seat);

/* A `name` of NULL stands for one like "Player 2". */
RhMember *rh_lobby_add(RhLobby *self, const RhTokenHash *hash, const char *name, int seat);

/* As it is stored. */
char *rh_lobby_write(const RhLobby *self);
RhLobby *rh_lobby_read(const RhCode *code, const char *text, GError **error);
