/* The main line in brief, for the seat that the reviews have chosen: the result against the target,
 * the mistakes by grade, the causes that cost most, the turning points, how the strongest bot did,
 * and where the score came from. It fills in as the review does. */
#pragma once

#include "app/study/reviews.h"

#include <gtk/gtk.h>

/* For under a headline that has given the result. */
GtkWidget *rh_game_summary_new(RhDocument *document, RhReviews *reviews);

GtkWidget *rh_game_summary_new_with_result(RhDocument *document, RhReviews *reviews);
