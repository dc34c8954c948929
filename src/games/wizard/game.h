/* Wizard, the trick-taking game; docs/rules/wizard.md. */
#pragma once

#include "games/wizard/check.h"
#include "games/wizard/describe.h"
#include "games/wizard/events.h"
#include "games/wizard/knowledge.h"
#include "games/wizard/state.h"

extern const RhGame rh_wz_game;
