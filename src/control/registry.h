/* Each game's controller. */
#pragma once

#include "control/controller.h"

/* Every registered game has one. The games of a family share theirs. */
const RhController *rh_controller_for(const RhGame *game);
