/* A course with chapters, as a picture of each level with its best result. */
#pragma once

#include "app/home/level-results.h"

#include <gtk/gtk.h>

GtkWidget *rh_level_map_new(const RhGame *game, const RhCourse *course);

/* Shows the results as they are now. */
void rh_level_map_update(GtkWidget *map, const RhLevelResults *results);
