/* Who holds a seat. */
#pragma once

#include <json-glib/json-glib.h>

/* As a seat's bot: an outside program, which the file never names. Only whoever started it can ask
 * it, so everywhere else the strongest bot stands in. */
#define RH_OUTSIDE_BOT "exec"

/* As a seat's bot: another person at an online table. The strongest bot stands in for them too. */
#define RH_REMOTE_PERSON "remote"

typedef struct {
    const char *bot;  /* the name of one of the game's bots, or NULL for a person */
    const char *name; /* what to call the seat, or NULL */
} RhSeat;

/* The "seats" member of a file's first line, and of a host's first state. Text that is read points
 * into `object`. */
JsonArray *rh_seats_to_json(const RhSeat *seats, int count);
gboolean rh_seats_from_json(JsonObject *object, int count, RhSeat *seats, GError **error);
