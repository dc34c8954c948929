/* The causes of the player's mistakes, in the window. */
#pragma once

#include "app/study/reviews.h"
#include "progress/standing.h"

#include <gtk/gtk.h>

/* Keeps those of a game that the profile has counted once its review is complete, for as long as
 * `reviews` lives. */
void rh_recurring_watch(RhReviews *reviews, RhDocument *document);

/* Appends a section on those that recur in a game, if any do. */
void rh_recurring_append(GtkBox *column, const RhStanding *standing, const RhGame *game);
