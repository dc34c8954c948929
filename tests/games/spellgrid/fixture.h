/* What SpellGrid's tests share. */
#pragma once

#include "games/spellgrid/game.h"
#include "support/support.h"

/* A level being played, with the events of its last action. */
typedef struct {
    RhSetup *setup;
    RhState *state;
    const RhSgState *sg; /* the same */
    GArray *events;
} RhSgTrial;

/* From the text of a content file. `level` may be NULL. Fails the test if it is refused. */
RhSgTrial rh_sg_trial_from_text(const char *text, const char *level);

/* `grid` has " / " between its rows. `rules` has "; " between its sentences, and MAGE IS YOU is
 * added. `cards` is such as "spark-moth 0,0; tadpole 1,0 enemy". `more` is further members of the
 * level, in JSON with single quotes. The last three may be NULL. */
RhSgTrial rh_sg_trial_new(const char *grid, const char *rules, const char *cards, const char *more);

void rh_sg_trial_clear(RhSgTrial *trial);

/* Plays actions separated by semicolons. */
void rh_sg_trial_play(RhSgTrial *trial, const char *actions);

/* Asserts the board, written as `grid` is. A facing is written for what is MOVE. */
void rh_sg_assert_board(const RhSgTrial *trial, const char *board);

/* Asserts the ids on the grid, such as "1 4". */
void rh_sg_assert_ids(const RhSgTrial *trial, const char *ids);

/* Asserts the minions in order of play, such as "tadpole 1/1; gate-golem 1/2". */
void rh_sg_assert_minions(const RhSgTrial *trial, const char *minions);

/* Asserts that an action is refused with this code, and changes nothing. */
void rh_sg_assert_refused(RhSgTrial *trial, const char *action, const char *code);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSgTrial, rh_sg_trial_clear)
