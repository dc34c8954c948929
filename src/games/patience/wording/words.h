/* What all the wording shares. */
#pragma once

#include "engine/report.h"
#include "games/patience/state/moves.h"

/* The ids of sprites, which remarks point at and a painter must use: "card:17" for the card with
 * that id, face up or down, and such as "place:3", "place:C2" or "place:stock" for a place. */
void rh_pt_card_sprite(int id, GString *sprite);
void rh_pt_place_sprite(const RhPtRules *rules, int place, GString *sprite);

/* The card at an index of the position. */
void rh_pt_point_at_card(RhRemark *remark, const RhPtPosition *position, int index);
void rh_pt_point_at_place(RhRemark *remark, const RhPtRules *rules, int place);

/* What an allowed move takes, and where it goes. */
void rh_pt_point_at_move(RhRemark *remark, const RhPtRules *rules, const RhPtPosition *position,
                         RhPtMove move);

/* Adds a sentence to the detail, if it fits. */
void rh_pt_remark_add(RhRemark *remark, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An allowed move as an instruction, such as "Move the 7♠ on to the 8♥", in the title. */
void rh_pt_instruct(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move,
                    RhRemark *remark);

/* A sentence on which cards this one may lie on in a pile; NULL if the game builds no runs. */
char *rh_pt_tell_need(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card);
