/* Each game's table. */
#pragma once

#include "engine/game.h"

#include <glib-object.h>

/* The game's subclass of RhTable, or G_TYPE_INVALID if it has none. */
GType rh_table_type_for(const RhGame *game);
