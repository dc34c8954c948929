/* The rules of a game as it is set up, in a window that can stay open beside the board. */
#pragma once

#include "engine/setup.h"

#include <gtk/gtk.h>

void rh_rules_window_show(GtkWindow *parent, RhSetup *setup);
