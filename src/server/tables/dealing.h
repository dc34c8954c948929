/* Starts a table's game, with chance from the system's random source. */
#pragma once

#include "server/tables/table.h"

/* Obeys "start", and answers it unless it is refused. A deal that must suit the options is looked
 * for on another thread. */
gboolean rh_dealing_start(RhVisitor *visitor, JsonObject *message, RhRefusal *why);
