/* A course's levels, with the player's best result in each. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

GtkWidget *rh_course_page_new(const RhGame *game, const RhCourse *course);
