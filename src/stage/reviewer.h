/* A review for a browser's replay. The server makes one at a time, on one thread of low priority,
 * and stops one that takes too long with what it has found. */
#pragma once

#include "review/review.h"
#include "stage/crew.h"

typedef struct RhReviewer RhReviewer;

/* Takes over a review that has not started. `wake` is called from another thread when there is
 * news, and never once rh_reviewer_free() has returned. */
RhReviewer *rh_reviewer_new(RhCrew *crew, RhReview *taken, void (*wake)(gpointer data),
                            gpointer data);
void rh_reviewer_free(RhReviewer *self);

/* In per cent. */
int rh_reviewer_get_progress(RhReviewer *self);

/* A new reference to the last report, or NULL while there may be more. */
RhReviewReport *rh_reviewer_get_report(RhReviewer *self);
