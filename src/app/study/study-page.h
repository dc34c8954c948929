/* Study: the board at the document's cursor, with the timeline, the narration and the review. */
#pragma once

#include "app/study/reviews.h"

#include <adwaita.h>

#define RH_TYPE_STUDY_PAGE (rh_study_page_get_type())
G_DECLARE_FINAL_TYPE(RhStudyPage, rh_study_page, RH, STUDY_PAGE, AdwBin)

RhStudyPage *rh_study_page_new(RhDocument *document, RhReviews *reviews);

/* Goes to a position of the real game, and makes sure that the board is in sight. */
void rh_study_page_go_to(RhStudyPage *self, guint position);

/* Plays out the better line of the finding at the cursor, if there is one. */
void rh_study_page_show_better(RhStudyPage *self);

/* Plays the strongest bot's game from the set-up, if the review has it. */
void rh_study_page_watch_rival(RhStudyPage *self);
