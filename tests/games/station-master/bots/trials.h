/* What the tests and benchmarks of Station Master's bots share. States are whole ones. */
#pragma once

#include "games/station-master/game.h"
#include "games/station-master/state/actions.h"
#include "review/report.h"
#include "support/support.h"

RhSmState rh_sm_trial_deal(const RhSetup *setup, guint64 seed);

/* The view of the seat to act. */
RhSmState rh_sm_trial_view(const RhSmState *state);

/* Fails the test unless every action is legal, and is the same seat's. */
void rh_sm_trial_play(RhSmState *state, const RhActions *actions);

/* Lets a bot play one turn, as Study divides them, and replaces `played` with it. FALSE if the game
 * is over. */
gboolean rh_sm_trial_turn(RhSmState *state, const char *bot, RhSearch *search, RhActions *played);

/* A whole game, with this bot in every seat. */
RhSmState rh_sm_trial_game(const RhSetup *setup, guint64 seed, const char *bot);

/* Visits every decision of a game that `greedy` plays, with one action in `slip_odds` at random. */
typedef void (*RhSmVisit)(const RhSmState *state, void *data);
void rh_sm_trial_wander(const RhSetup *setup, guint64 seed, guint slip_odds, RhSmVisit visit,
                        void *data);

/* The mean of the seats. */
double rh_sm_trial_revenue_per_day(const RhSmState *state);

/* Judges the turn `played` from `state`, and fails the test if a finding lacks a reason or a legal
 * better line. `judgement` starts zeroed. */
RhGrade rh_sm_trial_judge(const RhSmState *state, const RhActions *played, guint64 seed,
                          RhJudgement *judgement);

/* Actions in the notation, separated by semicolons, and back. */
char *rh_sm_trial_format(const RhSmState *state, const RhActions *actions);
void rh_sm_trial_parse(const RhSmState *state, const char *text, RhActions *actions);

/* ---- Prepared positions: Day 1, Stage 2, at the choice of Local Ops, with the Sawmill on B4, the
 * Freight House on F4 and no trains ---- */

RhSmState rh_sm_trial_office(const RhSetup *setup);

/* Train 8 is on D3 with an empty boxcar for the Sawmill behind its engine. */
RhSmState rh_sm_trial_delivery(const RhSetup *setup);

/* Train 8 is on D3, and train 7 is about to arrive from the east. */
RhSmState rh_sm_trial_meet(const RhSetup *setup);

/* Adds a train with cars of one kind behind its engine. `square` is RH_SM_NONE in a block. */
void rh_sm_trial_add_train(RhSmState *state, int number, int position, int square, RhSmCar car,
                           int count);
