/* Dealing, and making moves. */
#pragma once

#include "engine/rng.h"
#include "games/patience/state/moves.h"

enum { RH_PT_LAST_MICROSOFT_DEAL = G_MAXINT32 };

/* The position that a chance gives, or the content's board, before any forced move. */
void rh_pt_deal(const RhPtRules *rules, RhChance chance, RhPtPosition *position);

/* A move that the game makes by itself before the player may act: a finished run leaves, or a space
 * is filled. */
gboolean rh_pt_forced_move(const RhPtRules *rules, const RhPtPosition *position, RhPtMove *move);

/* Makes an allowed or a forced move, and nothing that follows from it. */
void rh_pt_make(const RhPtRules *rules, RhPtPosition *position, RhPtMove move);

/* Makes every forced move that is due. */
void rh_pt_settle(const RhPtRules *rules, RhPtPosition *position);

/* Makes an allowed move, and settles. */
void rh_pt_play(const RhPtRules *rules, RhPtPosition *position, RhPtMove move);

/* The cards that a redeal by shuffling would deal, in order; returns how many. The order depends
 * only on which cards they are, the position's key and the number of the redeal. */
int rh_pt_reshuffle(const RhPtRules *rules, const RhPtPosition *position, RhPtCard *cards);

/* Makes that redeal with the cards in any order. FALSE if they are not the cards gathered. */
gboolean rh_pt_redeal_as(const RhPtRules *rules, RhPtPosition *position, const RhPtCard *cards,
                         int count);
