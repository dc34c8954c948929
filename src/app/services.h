/* What all windows share: the library of saved games, and the player's profile. */
#pragma once

#include "progress/profile.h"

/* The application calls these. Starting touches no file. */
void rh_services_start(void);
void rh_services_stop(void);

RhLibrary *rh_library(void);
RhProfile *rh_profile(void);
