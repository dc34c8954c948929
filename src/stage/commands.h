/* A controller's commands, by the names that keys, menus and panels give them. */
#pragma once

#include "control/controller.h"

typedef struct {
    const RhCommand *command; /* NULL if the name is not one of the controller's */
    int argument;
} RhCall;

/* `name` may be any text, such as "table.pile(3)". */
RhCall rh_call_parse(const RhController *controller, const char *name);

/* The window's commands too. */
gboolean rh_call_is_enabled(const RhController *controller, const RhSituation *situation,
                            const char *name);
gboolean rh_call_is_chosen(const RhController *controller, const RhSituation *situation,
                           const char *name);

/* FALSE for one that deals a game of the player's choice, which no table does. */
gboolean rh_call_suits_browser(const RhController *controller, const RhSituation *situation,
                               const char *name);
