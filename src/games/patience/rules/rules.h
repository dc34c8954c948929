/* The members of RhGame that play. */
#pragma once

#include "engine/action.h"
#include "engine/rng.h"
#include "games/patience/state/state.h"

void rh_pt_blank(const RhRules *rules, RhState *state);
void rh_pt_set_up(RhState *state, RhChance chance, GArray *events);
int rh_pt_to_act(const RhState *view);
void rh_pt_legal(const RhState *view, RhActions *actions);
void rh_pt_apply(RhState *state, const RhAction *action, GArray *events);
void rh_pt_advance(RhState *state, GArray *events);
const char *rh_pt_audit(const RhState *state);
gboolean rh_pt_stalled(const RhState *view);
