/* The application: its command line and its windows.
 * Actions: "app.new-game" (a game's id), "app.preferences", "app.about" and "app.quit". */
#pragma once

#include <adwaita.h>

#define RH_TYPE_APPLICATION (rh_application_get_type())
G_DECLARE_FINAL_TYPE(RhApplication, rh_application, RH, APPLICATION, AdwApplication)

RhApplication *rh_application_new(void);
