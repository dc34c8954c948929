/* A controller's commands as the actions "table.NAME", with their keys and menu items. */
#pragma once

#include "app/play/gestures.h"

typedef struct RhCommands RhCommands;

/* Adds the controller's items to `menu`, and its keys to `shortcuts`. */
RhCommands *rh_commands_new(RhDesk *desk, RhSender *sender, RhGestures *gestures, GMenu *menu,
                            GtkEventController *shortcuts);
void rh_commands_free(RhCommands *self);

GActionGroup *rh_commands_get_actions(RhCommands *self);
