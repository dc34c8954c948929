/* The bar over Play while it is not the real game: a variation, or a drill, which the bar runs.
 * Emits "changed" when a drill starts or ends. */
#pragma once

#include "app/play/play-page.h"
#include "app/study/reviews.h"

#define RH_TYPE_TRIAL_BAR (rh_trial_bar_get_type())
G_DECLARE_FINAL_TYPE(RhTrialBar, rh_trial_bar, RH, TRIAL_BAR, GtkBox)

/* It keeps no references: all three must outlive its use. */
void rh_trial_bar_set_up(RhTrialBar *self, RhDocument *document, RhReviews *reviews,
                         RhPlayPage *play);

/* With one finding of the main line, or with NULL for all that are worth it. */
void rh_trial_bar_start_drill(RhTrialBar *self, const RhFinding *only);
gboolean rh_trial_bar_is_drilling(RhTrialBar *self);
