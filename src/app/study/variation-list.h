/* The main line and the variations: to follow, compare, play on, name and hide. */
#pragma once

#include "app/study/reviews.h"
#include "log/variations.h"

#include <gtk/gtk.h>

GtkWidget *rh_variation_list_new(RhDocument *document, RhReviews *reviews);

/* The player's name for it, or one made from its number. */
char *rh_variation_name(const RhVariation *variation);
