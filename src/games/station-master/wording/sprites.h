/* The ids of the sprites that remarks point at (RhRemark.pieces). The painter uses the same. */
#pragma once

#include "games/station-master/wording/names.h"

#define RH_SM_SPRITE_HAND "hand"
#define RH_SM_SPRITE_DECK "deck"
#define RH_SM_SPRITE_DISCARDS "discards"
#define RH_SM_SPRITE_YARD "yard"
#define RH_SM_SPRITE_TRAYS "trays"
#define RH_SM_SPRITE_FEDORA "fedora"

RhSmWord rh_sm_sprite_train(int id);                   /* train:8, train:X7 */
RhSmWord rh_sm_sprite_car(RhSmCar car);                /* car:12, by its serial number */
RhSmWord rh_sm_sprite_square(int seat, int square);    /* square:0:B4 */
RhSmWord rh_sm_sprite_signal(int seat, RhSmSide side); /* signal:0:west, at those Limits */
RhSmWord rh_sm_sprite_stage(int stage);                /* stage:5, on the timetable; from 1 */
RhSmWord rh_sm_sprite_face_up(int place);              /* face-up:1; from 1 */
RhSmWord rh_sm_sprite_held(int seat, int card);        /* card:0:12:0, its first copy in a hand */

/* block:4 by its position, office:0 by its seat, point:west or point:east. */
RhSmWord rh_sm_sprite_position(const RhSmRules *rules, int position);

static inline void rh_sm_point_at(RhRemark *remark, RhSmWord sprite)
{
    rh_remark_point_at(remark, "%s", sprite.text);
}
