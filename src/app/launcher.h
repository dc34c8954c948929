/* Starting games. If the window has one in progress, the player is first asked whether to keep it
 * or give it up; either way it stays saved. `widget` is a main window, or anything in one. */
#pragma once

#include "progress/occasion.h"

/* In place of a seed: a random one that suits the options. */
#define RH_PICK_SEED G_MAXUINT64

/* Starts `setup` with `seed`. `bots` has an entry for each seat, NULL for a person; or is NULL
 * for the usual holders. */
void rh_launch(gpointer widget, RhSetup *setup, guint64 seed, const RhBot *const *bots);

/* With the options and seats that were last chosen. */
void rh_launch_usual(gpointer widget, const RhGame *game, guint64 seed);

void rh_launch_level(gpointer widget, const RhGame *game, const char *level_id);

/* Goes back to the day's challenge instead, if it was left unfinished. */
void rh_launch_daily(gpointer widget, const RhGame *game, RhDay day);

/* A new timed run, the next deal of a ladder, or a calm game. */
void rh_launch_mode(gpointer widget, const RhGame *game, const RhPlayMode *mode);

/* The window's game from its start; or another with its options, seats and mode. */
void rh_launch_restart(gpointer widget);
void rh_launch_another(gpointer widget);
