/* The end of a game: the result, its summary, and what to do next. */
#pragma once

#include "app/study/reviews.h"

#include <gtk/gtk.h>

/* `dismiss` is called with `owner` when the player would rather see the board. */
GtkWidget *rh_result_card_new(RhDocument *document, RhReviews *reviews, GCallback dismiss,
                              gpointer owner);
