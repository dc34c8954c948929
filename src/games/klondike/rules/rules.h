/* Playing and scoring. The functions that take an RhState are those of RhGame. */
#pragma once

#include "games/klondike/rules/refusals.h"
#include "games/klondike/state/state.h"

/* Won, stuck or still playing. */
RhKlPhase rh_kl_position_phase(const RhKlPosition *position);

/* What a move between two places scores as; RH_KL_DEEDS from pile to pile, which scores nothing. */
RhKlDeed rh_kl_move_deed(int from, int to);

/* The deck of a game: the one that its content names, or else the generator's shuffle. */
void rh_kl_rules_deck(const RhKlRules *rules, RhRng rng, RhKlCard deck[RH_KL_CARDS]);

void rh_kl_set_up(RhState *state, RhChance chance, GArray *events);
int rh_kl_to_act(const RhState *view);
gboolean rh_kl_check(const RhState *view, const RhAction *action, RhRefusal *why);
void rh_kl_legal(const RhState *view, RhActions *actions);
void rh_kl_apply(RhState *state, const RhAction *action, GArray *events);
void rh_kl_advance(RhState *state, GArray *events);
gboolean rh_kl_stalled(const RhState *view);
int rh_kl_time_bonus(const RhState *view, int seat, guint seconds);
