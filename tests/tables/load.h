/* The load generator's seats, and the dialects that they speak to each kind of server. */
#pragma once

#include <glib.h>

enum { MOST_SEATS = 6 };

typedef struct Table Table;

typedef struct {
    Table *table;
    int number;
    char *token;
    int descriptor;
    GString *unread;
    gboolean upgraded;
    gint64 version; /* of the game as it has seen it, or −1 before the start */
} Seat;

struct Table {
    char *code;
    int seat_count;
    Seat seats[MOST_SEATS];
    int to_act;   /* −1 once it is over */
    char *action; /* one that is legal for that seat */
    gint64 acted_on;
    gint64 acted_at; /* 0 unless some seat has yet to see the action */
};

typedef struct {
    const char *name;
    const char *path; /* of its WebSocket */
    /* Gives the table its code, and each seat its token. */
    void (*create)(Table *table, const char *game);
    void (*greet)(Seat *seat); /* optional */
    /* Notes the seat's version, who is to act, and what they can do. */
    void (*hear)(Seat *seat, const char *text);
    void (*act)(Seat *seat);
} Dialect;

extern const Dialect roundhouse_dialect, boardgame_dialect;

/* A request to the server. It returns the answer, with its headers. */
char *load_post(const char *path, const char *body);

void load_send(Seat *seat, const char *format, ...) G_GNUC_PRINTF(2, 3);
void load_open_socket(Seat *seat, const char *path);

/* Passes on each message that has come. */
void load_receive(Seat *seat, const Dialect *dialect);

extern int load_port;
