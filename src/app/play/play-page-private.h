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
    GtkOverlay *stage;
    AdwBin *bar;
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
};
