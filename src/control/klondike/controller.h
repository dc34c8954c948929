/* How Klondike is played. */
#pragma once

#include "control/controller.h"

extern const RhController rh_kl_controller;
