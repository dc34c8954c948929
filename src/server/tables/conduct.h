/* Decides what a visitor at a table may do, and has it done: here, or by the game's host. */
#pragma once

#include "server/tables/visitor.h"

/* Safe for any JSON. Obeys or refuses, and answers. */
void rh_conduct_take(RhVisitor *visitor, JsonObject *message);
