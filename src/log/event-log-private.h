/* What a document or a client does to its log. */
#pragma once

#include "log/event-log.h"
#include "log/game-data.h"

/* Shows the line that ends at node `id`. */
RhEventLog *rh_event_log_new(RhGameData *data, guint id);
void rh_event_log_show(RhEventLog *self, guint id);

/* The node of an action on show. */
guint rh_event_log_get_node(RhEventLog *self, guint number);

/* Replaces the item of an event whose note has changed. */
void rh_event_log_refresh(RhEventLog *self, guint index);

RhEventItem *rh_event_item_new(RhEventLog *log, guint index);
