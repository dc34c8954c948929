/* The end of a game: the result, its summary, and what to do next. Its close button needs the
 * action "play.dismiss-result". */
#pragma once

#include "app/study/reviews.h"

#include <gtk/gtk.h>

GtkWidget *rh_result_card_new(RhDocument *document, RhReviews *reviews);

/* Its first row: the result's title, and the close button. */
GtkWidget *rh_result_headline_new(const RhRemark *result);
