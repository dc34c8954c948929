/* The review of one line of a document, as it was when the review was made. It fills in from
 * background threads of low priority, coarse to fine, with the same results for any number of them.
 * Results are cached by turn, so when the line grows, make a new review: only the new turns cost.
 *
 * Signal, in the main context that was the thread's default at rh_review_start():
 *   "changed" ()   there is a new report; at most about ten times a second. */
#pragma once

#include "log/visibility.h"
#include "review/report.h"
#include "review/turns.h"

#define RH_TYPE_REVIEW (rh_review_get_type())
G_DECLARE_FINAL_TYPE(RhReview, rh_review, RH, REVIEW, GObject)

/* Of RH_MAIN_LINE or a variation; or of a preview on show, which gets only its graph. NULL if the
 * game has no evaluator. It keeps no reference to the document and writes nothing to it: see
 * rh_document_record_help(). Its reports hold nothing that `visibility` does not allow. */
RhReview *rh_review_new_within(RhDocument *document, guint variation,
                               const RhVisibility *visibility);

/* With what the usual viewer may see in Study. */
RhReview *rh_review_new(RhDocument *document, guint variation);

/* Before starting. There is a thread for each core unless this says otherwise. */
void rh_review_set_thread_count(RhReview *self, guint count);

/* Returns at once. A review starts only once, and is worded in the language spoken now. */
void rh_review_start(RhReview *self);

/* Stops the work without waiting for it, and keeps what was found. So does dropping the review. */
void rh_review_cancel(RhReview *self);

/* Starts the review if need be, and runs the main context until it is complete or cancelled. */
void rh_review_wait(RhReview *self);

/* Never NULL. Good until the next "changed"; take a reference to keep it. */
RhReviewReport *rh_review_get_report(RhReview *self);

/* Whether the document's line is still the one under review, and as finished as it was. */
gboolean rh_review_is_current(RhReview *self, RhDocument *document);

/* ---- The drill ---- */

typedef struct {
    gboolean
        accepted; /* nearly as good as the better line, or rid of the fault and half its cost */
    gboolean improved; /* clearly better than what was played */
    RhGrade grade;
    double cost;      /* rounded */
    char reason[512]; /* why it is right, or what is wrong without giving the answer away */
} RhAssessment;

/* Judges `choice`, played in place of a finding's `played`, over the same futures and on another
 * thread. It should run to the end of the turn (see rh_review_turn_is_over()). Fails if it is empty
 * or not legal. */
void rh_review_assess_async(RhReview *self, const RhFinding *finding, const RhActions *choice,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
gboolean rh_review_assess_finish(GAsyncResult *result, RhAssessment *assessment, GError **error);
