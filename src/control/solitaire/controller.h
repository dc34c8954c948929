/* The controller of every card solitaire. A game's RhController is RH_SOL_CONTROLLER, and the three
 * members that hand over its referee. */
#pragma once

#include "control/solitaire/panel.h"

/* The turn points to the view. */
RhSolTurn *rh_sol_prepare(const RhSolReferee *referee, const RhState *view);
void rh_sol_arrive(const RhSolReferee *referee, const RhSituation *situation, RhResponse *response);

/* As in RhController. */
extern const RhCommand rh_sol_commands[];
extern const RhKeyBinding rh_sol_keys[];
extern const RhMenuItem rh_sol_menu[];

void rh_sol_fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data);
void rh_sol_press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response);
gboolean rh_sol_lift(const RhSituation *situation, const RhSprite *sprite, RhLift *lift);
gboolean rh_sol_cancel(const RhSituation *situation, RhResponse *response);
void rh_sol_automate(const RhSituation *situation, int errand, RhActions *actions);

#define RH_SOL_CONTROLLER                                                                          \
    .layout = RH_LAYOUT_BAR, .timed = TRUE, .draws_hints = TRUE, .commands = rh_sol_commands,      \
    .keys = rh_sol_keys, .menu = rh_sol_menu, .free_memo = g_free,                                 \
    .overlay_size = sizeof(RhSolOverlay), .fill_overlay = rh_sol_fill_overlay,                     \
    .press = rh_sol_press, .lift = rh_sol_lift, .cancel = rh_sol_cancel,                           \
    .automate = rh_sol_automate, .verdict_delay = rh_sol_verdict_delay,                            \
    .tell_going_back = rh_sol_tell_going_back
