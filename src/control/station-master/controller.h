/* How Station Master is played. */
#pragma once

#include "control/controller.h"

extern const RhController rh_sm_controller;
