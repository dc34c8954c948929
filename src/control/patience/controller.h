/* How a patience is played. */
#pragma once

#include "control/controller.h"

extern const RhController rh_pt_controller;
