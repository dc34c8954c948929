/* Study: the board at the document's cursor, with the timeline, the narration and the review. */
#pragma once

#include "app/study/reviews.h"

#include <adwaita.h>

#define RH_TYPE_STUDY_PAGE (rh_study_page_get_type())
G_DECLARE_FINAL_TYPE(RhStudyPage, rh_study_page, RH, STUDY_PAGE, AdwBin)

RhStudyPage *rh_study_page_new(RhDocument *document, RhReviews *reviews);
