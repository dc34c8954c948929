/* What a browser shows around the board. docs/stage.md has the forms. */
#pragma once

#include "export/reel.h"
#include "stage/sitting.h"

/* An atom with the layout, the keys, the menu and the preferences. */
int rh_surroundings_add_about(const RhSitting *sitting, RhReel *reel);

/* Members for the panel, the alert, the scores, the briefing, the hint and the result. */
void rh_surroundings_jot(const RhSitting *sitting, RhReel *reel, GString *json);
