/* The database's tables, and the migrations that lead to them. */
#pragma once

#include "server/accounts/database.h"

/* Opens a database in WAL mode, and migrates it. One from a later release is refused untouched. */
RhDb *rh_schema_open(const char *path, GError **error);
