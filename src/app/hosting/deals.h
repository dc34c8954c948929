/* Deals by number, and through the clipboard. Each new game has the options of `current`. `page` is
 * the widget that shows the game. */
#pragma once

#include "control/controller.h"

#include <gtk/gtk.h>

void rh_deals_ask_number(GtkWidget *page, RhSetup *current);
void rh_deals_copy(GtkWidget *page, const RhSetup *current, const RhDealing *dealing);
void rh_deals_paste(GtkWidget *page, RhSetup *current, const RhDealing *dealing);
