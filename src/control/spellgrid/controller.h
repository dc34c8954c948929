/* How SpellGrid is played. */
#pragma once

#include "control/controller.h"

extern const RhController rh_sg_controller;
