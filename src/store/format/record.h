/* A record: one change to a game, as a line of its file. */
#pragma once

#include "log/change.h"

/* One line of JSON, without a line end. */
char *rh_record_format(const RhChange *record, const RhSetup *setup);

/* Reads all but the action and its events. Text points into `object`. */
gboolean rh_record_parse(JsonObject *object, RhChange *record, GError **error);

/* The "events" member of an action or of the first line. Reading replaces `events`. */
void rh_record_write_events(JsonObject *object, const RhSetup *setup, GArray *events);
gboolean rh_record_read_events(JsonObject *object, const RhSetup *setup, GArray *events,
                               GError **error);
