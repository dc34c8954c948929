/* A record: one change to a game, as a line of its file. */
#pragma once

#include "log/change.h"

/* One line of JSON, without a line end. An action's events give way to their tally if they would
 * make it longer than `room` bytes. `offset` is that of the player's clock from UTC, or NULL if it
 * is as at the start. */
char *rh_record_format(const RhChange *change, const RhSetup *setup, gsize room, const int *offset);

/* Reads all but the action and its events. Text points into `object`. */
gboolean rh_record_parse(JsonObject *object, RhChange *change, GError **error);

/* Leaves `offset` as it is if the record has none. */
gboolean rh_record_read_offset(JsonObject *object, int *offset, GError **error);

/* The "events" member of an action or of the first line. Reading replaces `events`. */
void rh_record_write_events(JsonObject *object, const RhSetup *setup, GArray *events);
gboolean rh_record_read_events(JsonObject *object, const RhSetup *setup, GArray *events,
                               GError **error);
