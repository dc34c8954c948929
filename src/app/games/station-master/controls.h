/* What the person who is deciding has picked, and what their gestures on the board come to. It
 * knows no widgets.
 *
 * Touching a train, a card or a box puts its Local Ops in mind. The choice is played together with
 * the first action that needs it, so that looking costs nothing. */
#pragma once

#include "draw/scene.h"
#include "draw/station-master/overlay.h"
#include "games/station-master/wording/names.h"

typedef struct {
    RhSmState view;
    RhSmOverlay overlay;
    RhSmWays reach[RH_SM_SQUARES];
} RhSmControls;

/* What a gesture asks of the table. Start from {0}. */
typedef struct {
    RhActions actions; /* to play as one gesture */
    RhSmText refusal;  /* or why there are none */
    RhSmWord focus;    /* the sprite that the keyboard should go to, if any */
} RhSmResponse;

static inline void rh_sm_response_clear(RhSmResponse *response)
{
    rh_actions_clear(&response->actions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSmResponse, rh_sm_response_clear)

RhSmControls *rh_sm_controls_new(void);
void rh_sm_controls_free(RhSmControls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSmControls, rh_sm_controls_free)

/* Lets go of everything, but keeps the picked train within one turn of switching. */
void rh_sm_controls_set_view(RhSmControls *self, const RhSmState *view);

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
                                RhSmResponse *response);

/* The view with a choice of Local Ops played, if one is still to be made. */
gboolean rh_sm_controls_draft(const RhSmControls *self, RhSmChoice choice, RhSmState *draft,
                              RhRefusal *why);

/* ---- Gestures. `sprite` is NULL on the bare board. ---- */

/* Returns whether the overlay changed. */
gboolean rh_sm_controls_hover(RhSmControls *self, const RhSprite *sprite);
void rh_sm_controls_press(RhSmControls *self, const RhSprite *sprite, RhSmResponse *response);

/* Returns whether the sprite can be dragged. */
gboolean rh_sm_controls_lift(RhSmControls *self, const RhSprite *sprite, RhPoint point);
void rh_sm_controls_drag(RhSmControls *self, const RhSprite *under, RhPoint point);
void rh_sm_controls_drop(RhSmControls *self, const RhSprite *under, RhSmResponse *response);
