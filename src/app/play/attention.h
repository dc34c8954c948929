/* Tells the host whether anybody is watching, and how far they have seen: its bots and its clock go
 * by that. The ambient sound does too. */
#pragma once

#include "app/play/desk.h"

/* Start from {desk}. */
typedef struct {
    RhDesk *desk;
    gboolean calm;    /* the game has ambient sound, even if others do not */
    gboolean hurried; /* the next bot need not wait */
    guint seen;
} RhWatcher;

/* Call whenever the situation, the board's motion or the window's state may have changed. */
void rh_watcher_update(RhWatcher *self);

/* Cuts the next bot's wait short, if a bot is to act. */
void rh_watcher_hurry(RhWatcher *self);
