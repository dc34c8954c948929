/* How far back a game can go without hiding anything that somebody has learnt. */
#pragma once

#include "log/tree.h"

typedef enum {
    RH_CARE_QUICK,    /* may miss something now and then: enough to grey out a button */
    RH_CARE_THOROUGH, /* enough to allow an undo */
} RhCare;

/* Remembers an answer, so that the next costs only the actions since. Start from {0}. */
typedef struct {
    guint head;
    guint floor;
} RhRevealed;

/* The earliest node on the way to `head` that play may go back to. */
guint rh_revealed_find_floor(RhRevealed *self, const RhTree *tree, guint head, RhCare care);
