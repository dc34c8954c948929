/* Ledgers for tests. A result is written as the JSON members that differ from a plain lost game of
 * Klondike, at noon on Monday 2026-12-21 in UTC, with an id and a moment of its own. */
#pragma once

#include "progress/standing.h"
#include "store/fixture.h"

#define WON "'ending':'won','seconds':600,'undos':1"
#define STATION "'game':'station-master'"

enum { NOON = 1797854400 };

/* Appends `count` lines. Single quotes stand for double ones. */
void rh_results_add(GString *text, int count, const char *members);

/* Takes the text, and notes its streaks as a profile would. */
RhLedger *rh_results_ledger(GString *text);
RhStanding *rh_results_standing(GString *text);

/* `count` results and notes of every kind, some of which other seeds give too. */
RhLedger *rh_results_random(guint64 seed, int count);
