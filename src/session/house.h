/* Whoever owns a host and has rules of its own, as an online table does. A house plays the bots
 * itself. Until they say otherwise, its guests are taken to be watching, and to speak the language
 * in which they were admitted. */
#pragma once

#include "session/status.h"

typedef struct {
    /* Takes away what a seat may not do here. */
    void (*restrain)(int seat, RhGameStatus *status, gpointer data);
    gpointer data;
} RhHouse;
