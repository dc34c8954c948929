/* How Wizard is played. */
#pragma once

#include "control/controller.h"

extern const RhController rh_wz_controller;
