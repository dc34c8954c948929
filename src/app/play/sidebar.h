/* What stands around the panel, beside the board: the score, the coach, what is blocked, and what
 * has just happened. */
#pragma once

#include "app/play/desk.h"
#include "app/widgets/remark-list.h"
#include "app/widgets/scoreboard.h"

/* Its widgets are parts of the Play page's template. */
typedef struct {
    GtkWidget *root;
    RhScoreboard *scoreboard;
    GtkWidget *coach;
    GtkLabel *coach_title;
    GtkLabel *coach_detail;
    AdwBin *panel;
    RhRemarkList *blocked;
    RhRemarkList *recent;
    gboolean hides_score;
} RhSidebar;

/* Puts its parts in the order that suits the game. Call once, when the desk is ready. */
void rh_sidebar_arrange(const RhSidebar *self, const RhDesk *desk);

/* It leaves out what `panel` already says. */
void rh_sidebar_show(const RhSidebar *self, const RhDesk *desk, const RhPanel *panel);

/* Has a screen reader tell events that have just happened, with or without a sidebar. */
void rh_announce_events(const RhDesk *desk, guint first, guint count);
