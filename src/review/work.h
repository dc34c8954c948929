/* Private to the review: its work on other threads, and what that has found. Counted atomically:
 * the work in hand and every report keep it alive. */
#pragma once

#include "log/visibility.h"
#include "review/report.h"

typedef struct RhReviewWork RhReviewWork;

RhReviewWork *rh_review_work_new(RhDocument *document, guint variation,
                                 const RhVisibility *visibility);
void rh_review_work_unref(RhReviewWork *work);

/* What is found is worded in the caller's language. */
void rh_review_work_start(RhReviewWork *work, const char *cache_path, guint threads);
void rh_review_work_cancel(RhReviewWork *work);

/* Goes up whenever a report would differ from the one before. */
guint rh_review_work_get_serial(RhReviewWork *work);

/* A new reference. */
RhReviewReport *rh_review_work_report(RhReviewWork *work);
