/* The messages for a game that is over. Each is answered later, unless it is refused at once. */
#pragma once

#include "server/tables/table.h"

gboolean rh_afterwards_rematch(RhVisitor *visitor, JsonObject *message, RhRefusal *why);
gboolean rh_afterwards_send_log(RhVisitor *visitor, JsonObject *message, RhRefusal *why);
