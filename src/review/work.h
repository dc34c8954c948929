/* Private to the review: its threads, and what they have found. Counted atomically: the threads
 * and every report keep it alive. */
#pragma once

#include "log/document.h"
#include "review/report.h"

typedef struct RhReviewWork RhReviewWork;

RhReviewWork *rh_review_work_new(RhDocument *document, guint variation);
void rh_review_work_unref(RhReviewWork *work);

/* `cache_path` may be NULL. */
void rh_review_work_start(RhReviewWork *work, const char *cache_path, guint threads);
void rh_review_work_cancel(RhReviewWork *work);

/* Goes up whenever a report would differ from the one before. */
guint rh_review_work_get_serial(RhReviewWork *work);

/* A new reference. */
RhReviewReport *rh_review_work_report(RhReviewWork *work);
