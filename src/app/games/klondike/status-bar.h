/* The strip under the cards: the score, the moves, the clock, and the commands of every minute. */
#pragma once

#include "games/klondike/state/state.h"
#include "log/document.h"

#include <adwaita.h>

#define RH_TYPE_KL_STATUS_BAR (rh_kl_status_bar_get_type())
G_DECLARE_FINAL_TYPE(RhKlStatusBar, rh_kl_status_bar, RH, KL_STATUS_BAR, GtkBox)

/* `middle` stands between the figures and the buttons. */
RhKlStatusBar *rh_kl_status_bar_new(GtkWidget *middle);

void rh_kl_status_bar_show(RhKlStatusBar *self, RhDocument *document, const RhKlState *view);

/* Puts Finish in the place of Send Up, or back. */
void rh_kl_status_bar_offer_finish(RhKlStatusBar *self, gboolean offered);

/* The same with a label, which it drops where there is no room. */
GtkWidget *rh_kl_bar_button_new(const char *label, const char *icon, const char *name,
                                const char *action);
