/* What the person who is deciding has picked, and what their gestures on the board come to.
 *
 * Touching a train, a card or a box puts its Local Ops in mind. The choice is played together with
 * the first action that needs it, so that looking costs nothing. */
#pragma once

#include "control/response.h"
#include "draw/station-master/overlay.h"
#include "games/station-master/wording/names.h"

typedef struct {
    RhSmState view;
    RhSmOverlay overlay; /* without a preview or a hint */
    RhSmWays reach[RH_SM_SQUARES];
} RhSmControls;

/* With nothing picked. `phase` is the view's, or that of a choice in mind. */
RhSmControls *rh_sm_controls_new(const RhSmState *view, RhSmPhase phase);
RhSmControls *rh_sm_controls_copy(const RhSmControls *self);
void rh_sm_controls_free(RhSmControls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSmControls, rh_sm_controls_free)

/* While switching: picks the train that was `picked` before, or else the only one. */
void rh_sm_controls_pick_obvious_train(RhSmControls *self, int picked);

/* Puts a choice of Local Ops in mind, or with RH_SM_NONE none. If one has been played, it only
 * lets go of what is picked. */
void rh_sm_controls_consider(RhSmControls *self, int choice);

/* Both need the phase, or the choice in mind, that they belong to. */
void rh_sm_controls_pick_train(RhSmControls *self, int train);
void rh_sm_controls_pick_card(RhSmControls *self, int slot);

/* Closes the menu, or else lets go of what is picked or in mind. Returns whether there was any. */
gboolean rh_sm_controls_cancel(RhSmControls *self);

/* Asks for actions, after the choice of Local Ops that they need; or says why the first cannot be
 * played. Returns whether it can. */
gboolean rh_sm_controls_attempt(const RhSmControls *self, const RhAction *actions, int count,
                                RhResponse *response);

/* The view with a choice of Local Ops played, if one is still to be made. */
gboolean rh_sm_controls_draft(const RhSmControls *self, RhSmChoice choice, RhSmState *draft,
                              RhRefusal *why);

/* ---- Gestures. `sprite` is NULL on the bare board. ---- */

void rh_sm_controls_hover(const RhSmControls *self, const RhSprite *sprite, RhActions *preview);
void rh_sm_controls_press(RhSmControls *self, const RhSprite *sprite, RhResponse *response);

/* Returns whether the sprite can be dragged. */
gboolean rh_sm_controls_lift(RhSmControls *self, const RhSprite *sprite);
void rh_sm_controls_drop(RhSmControls *self, const RhSprite *under, RhResponse *response);
