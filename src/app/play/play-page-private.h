/* The parts of the Play page. */
#pragma once

#include "app/play/attention.h"
#include "app/play/commands.h"
#include "app/play/covers.h"
#include "app/play/hints.h"
#include "app/play/panel-view.h"
#include "app/play/sidebar.h"
#include "app/play/verdict.h"

struct _RhPlayPage {
    AdwBin parent_instance;

    RhBoard *board;
    GtkGrid *foot; /* around the bar */
    AdwBin *bar;
    GtkGrid *side; /* around the alert, the result and the sidebar */
    AdwBin *alert_place;
    AdwBin *hint_place;
    RhSidebar sidebar;
    RhCover cover;

    RhDesk *desk;
    RhSender *sender;
    RhGestures *gestures;
    RhCommands *commands;
    RhPanelView *panel;
    RhHints *hints;
    RhVerdictWatch *verdict;
    RhWatcher watcher;
    GtkEventController *shortcuts;
    char *news; /* to be told once the board is at rest, or NULL */
};
