/* What the player can ask of a table's page. The window has "undo", "hint", "give-up", "rules",
 * "study" and "back", as for any game. The page has those of parts.h, and "online.invite",
 * "online.rematch", "online.leave", "online.forget" and "online.retry". */
#pragma once

#include "app/online/table-parts.h"

void rh_table_actions_install(GtkWidgetClass *class);

/* As the page enters and leaves its window. */
void rh_table_actions_add(RhTablePage *page);
void rh_table_actions_remove(RhTablePage *page);

void rh_table_actions_update(RhTablePage *page);

GMenuModel *rh_table_actions_new_menu(RhTablePage *page);

/* The invitation to the page's table. */
GtkWidget *rh_table_actions_new_invitation(RhTablePage *page);
