/* The parts of `check`. */
#pragma once

#include "games/station-master/state/actions.h"

/* Whether the verb exists, and every argument is of the kind that it takes. */
gboolean rh_sm_action_well_formed(const RhSmRules *rules, const RhAction *action);

/* These take a well-formed action of the phase at hand. */
gboolean rh_sm_check_switch(const RhSmState *view, const RhAction *action, RhRefusal *why);
gboolean rh_sm_check_draw(const RhSmState *view, const RhAction *action, RhRefusal *why);
