/* How far a client has read an account's changes. */
#pragma once

#include "server/accounts/call.h"

typedef struct {
    char epoch[33];
    gint64 seq;   /* the last change that it has been sent */
    gint64 since; /* the last at which it had been sent all that there was */
} RhSyncCursor;

/* After the latest change. */
RhSyncCursor rh_sync_cursor_head(RhCall *call);

/* FALSE if the text (or NULL) is no place in this history. It is then the very start. */
gboolean rh_sync_cursor_parse(const char *text, const RhSyncCursor *head, RhSyncCursor *cursor);

/* Sets the member "cursor". */
void rh_sync_cursor_write(const RhSyncCursor *cursor, JsonObject *answer);
