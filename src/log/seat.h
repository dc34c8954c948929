/* Who holds a seat. */
#pragma once

/* As a seat's bot: an outside program, which the file never names. Only whoever started it can ask
 * it, so everywhere else the strongest bot stands in. */
#define RH_OUTSIDE_BOT "exec"

typedef struct {
    const char *bot;  /* the name of one of the game's bots, or NULL for a person */
    const char *name; /* what to call the seat, or NULL */
} RhSeat;
