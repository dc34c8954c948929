/* What the sprites of a scene do, as data: with it a browser hovers, drags and refuses by itself.
 * docs/stage.md has the forms. */
#pragma once

#include "export/reel.h"
#include "stage/sitting.h"

/* An atom for each sprite that does anything, as int. `cast` is that of the sitting's scene, which
 * needs `can_act`. The work is bounded: a preview past the bound is left out, and a refusal is then
 * left to the stage. */
GArray *rh_controls_list(RhSitting *sitting, RhReel *reel, const GArray *cast);
