/* Every picture. Creatures face right, and minions can be told apart without their bottom corners,
 * where the board lays badges. */
#pragma once

#include "draw/spellgrid/art/pen.h"

extern const RhSgMark rh_sg_mage[], rh_sg_robot[];
extern const RhSgMark rh_sg_flag[], rh_sg_rock[], rh_sg_skull[], rh_sg_heart[], rh_sg_key[],
    rh_sg_door[];
extern const RhSgMark rh_sg_golem[], rh_sg_gate_golem[], rh_sg_stomp_golem[], rh_sg_drum_golem[];
extern const RhSgMark rh_sg_moth[], rh_sg_spark_moth[], rh_sg_balm_moth[], rh_sg_quill_moth[],
    rh_sg_ash_moth[];
extern const RhSgMark rh_sg_toad[], rh_sg_brood_toad[], rh_sg_tadpole[], rh_sg_thorn_toad[];
extern const RhSgMark rh_sg_owl[], rh_sg_echo_owl[], rh_sg_ink_owl[];
extern const RhSgMark rh_sg_jolt[], rh_sg_flail[], rh_sg_unmake[], rh_sg_hailfall[], rh_sg_rune[];
