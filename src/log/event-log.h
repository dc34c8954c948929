/* The events of one line. A document's log has them whole. A client's has them redacted, so its
 * states are views, and it tells every viewer the same. See line.h for indexes, positions and
 * numbers. */
#pragma once

#include "log/line.h"

#include <gio/gio.h>

#define RH_TYPE_EVENT_LOG (rh_event_log_get_type())
G_DECLARE_FINAL_TYPE(RhEventLog, rh_event_log, RH, EVENT_LOG, GObject)

/* Whose view of it is on show: a seat, RH_NO_SEAT or RH_ALL_SEEING. It starts as the only seat,
 * the only person's, or else RH_NO_SEAT. */
int rh_event_log_get_viewer(RhEventLog *self);
void rh_event_log_set_viewer(RhEventLog *self, int viewer);

/* The number of events, which is the last position. */
guint rh_event_log_get_length(RhEventLog *self);

const RhGame *rh_event_log_get_game(RhEventLog *self);
const RhAudience *rh_event_log_get_audience(RhEventLog *self);

/* Copies what `viewer` may know of an event, given the state `before` it. */
void rh_event_log_redact(RhEventLog *self, const RhState *before, guint index, int viewer,
                         RhEvent *seen);

/* As the log has it, and good until that next changes. */
const RhEvent *rh_event_log_get_event(RhEventLog *self, guint index);
RhEventFlags rh_event_log_get_flags(RhEventLog *self, guint index);
const char *rh_event_log_get_note(RhEventLog *self, guint index);

/* Tells an event to any viewer. */
void rh_event_log_narrate(RhEventLog *self, guint index, int viewer, RhRemark *remark);

/* New copies of the whole state and of a view. Quick at any position, in any order. */
RhState *rh_event_log_state_at(RhEventLog *self, guint position);
RhState *rh_event_log_view_at(RhEventLog *self, guint position, int viewer);

guint rh_event_log_get_action_count(RhEventLog *self);

/* `number` runs from 0, the set-up, to the action count. */
RhPlayedAction rh_event_log_get_action(RhEventLog *self, guint number);

/* The number of the action that an event belongs to. */
guint rh_event_log_action_of(RhEventLog *self, guint index);

/* How many actions are complete at a position: the decision at or before it. */
guint rh_event_log_actions_at(RhEventLog *self, guint position);

/* The position after an action and all its events. */
guint rh_event_log_position_after(RhEventLog *self, guint number);
