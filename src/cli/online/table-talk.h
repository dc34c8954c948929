/* Plays a seat at a server's table, until the game is over or the player has had enough. */
#pragma once

#include "cli/online/visit.h"
#include "cli/seating.h"

/* The first seat of `player` says who decides: a bot, a program, or the lines on standard input. */
void rh_table_talk_hold(RhVisit *visit, const RhSeating *player);
