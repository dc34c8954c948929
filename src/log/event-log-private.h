/* What a document or a client does to its log. */
#pragma once

#include "log/event-log.h"
#include "log/game-data.h"

/* Shows the line that ends at node `id`. */
RhEventLog *rh_event_log_new(RhGameData *data, guint id);
void rh_event_log_show(RhEventLog *self, guint id);

/* The node of an action on show. */
guint rh_event_log_get_node(RhEventLog *self, guint number);
