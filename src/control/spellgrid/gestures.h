/* The pointer and touch: a click walks, a swipe steps, and a card is dragged or picked. Most of
 * these are RhController's. */
#pragma once

#include "control/controller.h"

/* The card that is picked or dragged, or RH_SG_NONE. */
int rh_sg_picked_card(const RhSituation *situation);

/* Picks a card up, or puts it back; or casts it, if it takes no tile. */
void rh_sg_pick(const RhSituation *situation, int card, RhResponse *response);

void rh_sg_press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                 RhResponse *response);
void rh_sg_hover(const RhSituation *situation, const RhSprite *sprite, RhActions *preview);
gboolean rh_sg_lift(const RhSituation *situation, const RhSprite *sprite, RhLift *lift);
gboolean rh_sg_cancel(const RhSituation *situation, RhResponse *response);
void rh_sg_fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data);

/* Whether the player has asked if this position can be won; and the response that asks. */
gboolean rh_sg_has_asked(const RhSituation *situation);
void rh_sg_ask_verdict(RhResponse *response);

/* If the response is one step that will move nobody, has it say why, and that it costs a turn. */
void rh_sg_tell_if_blocked(const RhSituation *situation, RhResponse *response);
