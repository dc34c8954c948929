/* A built-in bot's decision on a seat's view, made on another thread. */
#pragma once

#include "engine/setup.h"

#include <gio/gio.h>

/* Adds the bot's next actions to the empty `plan`, or none if it gives up. Any thread may call it.
 */
void rh_think(const RhSetup *setup, const RhBot *bot, const RhState *view, RhActions *plan);

/* The same, while this thread's main context goes on running. */
void rh_think_and_wait(const RhSetup *setup, const RhBot *bot, const RhState *view,
                       RhActions *plan);
