/* What the court figures are made of. Every figure faces left; court.c mirrors some. */
#pragma once

#include "draw/cards/art.h"

/* Heads are drawn about the point between the ears at the height of the eyes. The chin is at 31. */
extern const RhMark rh_face_man[], rh_face_woman[], rh_face_profile[];

/* Each of these has a part behind the face, and one in front of it. */
typedef struct {
    const RhMark *behind;
    const RhMark *front;
} RhHair;

extern const RhHair rh_hair_curled, rh_hair_bobbed, rh_hair_flowing, rh_hair_plaited,
    rh_hair_netted, rh_hair_veiled, rh_hair_swept;

extern const RhMark rh_beard_forked[], rh_beard_round[], rh_beard_pointed[], rh_beard_profile[],
    rh_beard_moustache[];

extern const RhMark rh_crown_arched[], rh_crown_leafed[], rh_crown_spiked[], rh_crown_walled[],
    rh_tiara_pearled[], rh_tiara_petalled[], rh_tiara_rayed[], rh_tiara_gabled[], rh_hat_beret[],
    rh_hat_hunter[], rh_hat_helmet[], rh_hat_tall[];

/* The rest are drawn about the middle of the card's top edge. The card's centre is at 140. */
extern const RhMark rh_robe_ermine[], rh_robe_stoled[], rh_robe_armoured[], rh_robe_chained[],
    rh_gown_laced[], rh_gown_ruffed[], rh_gown_mantled[], rh_gown_collared[], rh_coat_slashed[],
    rh_coat_sashed[], rh_coat_mailed[], rh_coat_quartered[];

/* These are drawn about the hand that holds them. */
extern const RhMark rh_hand[], rh_held_sword[], rh_held_sceptre[], rh_held_axe[], rh_held_orb[],
    rh_held_rose[], rh_held_tulip[], rh_held_fan[], rh_held_mirror[], rh_held_quill[],
    rh_held_halberd[], rh_held_arrow[], rh_held_pennant[];
