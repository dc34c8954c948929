/* Seeds that suit a game's options, such as winnable deals, found ahead of need on another thread.
 * Only one is looked for at a time, and one is kept for each game and its options. Main thread
 * only. */
#pragma once

#include "engine/setup.h"

#include <gtk/gtk.h>

/* Says that a game like this may be wanted next. A later call takes the place of this one. */
void rh_next_deal_prepare(RhSetup *setup);

/* The same with the game's usual options, whenever the pointer or the focus comes to a widget. */
void rh_next_deal_prepare_on_approach(GtkWidget *widget, const RhGame *game);

/* Calls `taken` with a random seed for a game like this: before it returns, if one is ready. */
typedef void (*RhSeedTaken)(guint64 seed, gpointer data);
void rh_next_deal_take(RhSetup *setup, RhSeedTaken taken, gpointer data);

/* Forgets what is ready, and ends the search that nobody waits for. */
void rh_next_deal_stop(void);
