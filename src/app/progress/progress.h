/* How the window feeds the player's profile. */
#pragma once

#include "app/study/reviews.h"
#include "progress/profile.h"

/* Makes a new or opened document save in the library, and count when it ends. */
void rh_progress_adopt(RhDocument *document);

/* Announces what the profile earns from now on, in the active window. */
void rh_progress_announce_news(RhProfile *profile);

/* Notes the review of a finished game once it is complete, for as long as `reviews` lives. */
void rh_progress_watch_reviews(RhReviews *reviews, RhDocument *document);

/* Notes that a finished game was opened in Study. */
void rh_progress_note_study(RhDocument *document);

/* Calls `show` with `owner` now, if the ledger has been read, and whenever the standing changes. */
void rh_progress_follow(gpointer owner, GCallback show);

/* The same, and whenever the date changes. */
void rh_progress_follow_date(gpointer owner, GCallback show);

/* NULL until the ledger has been read. */
const RhStanding *rh_progress_standing(void);
