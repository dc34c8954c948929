/* The main line in brief: where the score came from, the turning points, the mistakes, and how the
 * strongest bot did on the same seed. It fills in as the review does. */
#pragma once

#include "app/study/reviews.h"

#include <gtk/gtk.h>

GtkWidget *rh_game_summary_new(RhDocument *document, RhReviews *reviews);
