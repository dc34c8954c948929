/* The application: its command line, its windows, and the library that they share.
 * Actions: "app.new-game" (a game's id), "app.preferences", "app.about" and "app.quit". */
#pragma once

#include "progress/profile.h"

#include <adwaita.h>

#define RH_TYPE_APPLICATION (rh_application_get_type())
G_DECLARE_FINAL_TYPE(RhApplication, rh_application, RH, APPLICATION, AdwApplication)

RhApplication *rh_application_new(void);

/* The running application's library. */
RhLibrary *rh_library(void);
RhProfile *rh_profile(void);
