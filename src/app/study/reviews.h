/* A document's reviews, one for each line, shared by the result card, Study and the drill. A
 * finished game is reviewed as soon as anyone looks; an unfinished one only on request, since that
 * counts as a hint. Emits "changed" whenever a report does. */
#pragma once

#include "review/review.h"

#define RH_TYPE_REVIEWS (rh_reviews_get_type())
G_DECLARE_FINAL_TYPE(RhReviews, rh_reviews, RH, REVIEWS, GObject)

RhReviews *rh_reviews_new(RhDocument *document);

/* Whether this game can be reviewed at all. */
gboolean rh_reviews_possible(RhReviews *self);

/* Allows the review of an unfinished game as it now stands, and records the hint. */
void rh_reviews_request(RhReviews *self);

/* Of RH_MAIN_LINE, a variation or the preview, started if need be; NULL if it is not allowed. Both
 * are good until the next "changed". */
RhReview *rh_reviews_get(RhReviews *self, guint line);
RhReviewReport *rh_reviews_get_report(RhReviews *self, guint line);

/* The seat whose graph, mistakes and summary are shown: one of those under review, if any is. */
int rh_reviews_get_seat(RhReviews *self);
void rh_reviews_set_seat(RhReviews *self, int seat);
