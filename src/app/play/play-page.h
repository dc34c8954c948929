/* Play: the board at the play head with the game's table, and all that games share around it. */
#pragma once

#include "app/study/reviews.h"
#include "app/table.h"

#define RH_TYPE_PLAY_PAGE (rh_play_page_get_type())
G_DECLARE_FINAL_TYPE(RhPlayPage, rh_play_page, RH, PLAY_PAGE, AdwBin)

/* The table adds its own items to `menu`. */
RhPlayPage *rh_play_page_new(RhDocument *document, RhReviews *reviews, GMenu *menu);

RhTable *rh_play_page_get_table(RhPlayPage *self);

/* Works out a hint on another thread, and shows it. */
void rh_play_page_ask_hint(RhPlayPage *self);

/* Shows a plan on the board with its reason, and offers to play it. */
void rh_play_page_advise(RhPlayPage *self, const RhActions *plan, const RhRemark *reason);

gboolean rh_play_page_is_timed(RhPlayPage *self);
void rh_play_page_toggle_pause(RhPlayPage *self);

/* While it is locked, neither people nor bots can act. */
void rh_play_page_set_locked(RhPlayPage *self, gboolean locked);
