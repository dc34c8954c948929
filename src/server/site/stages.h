/* The browser's WebSocket, /stage. */
#pragma once

#include "server/tables/tables.h"
#include "stage/stages.h"

/* Free the result after the context's port, and before the tables. */
RhStages *rh_site_mount_stages(const RhServerContext *context, RhTables *tables);
