/* For a caller with nothing else to do: waits for a host's reply to an intent.
 *
 *     g_autoptr(GAsyncResult) reply = NULL;
 *
 *     rh_client_undo(client, rh_reply_cb, &reply);
 *     rh_client_intent_finish(rh_reply_wait(&reply), &why);
 */
#pragma once

#include "session/intents.h"

void rh_reply_cb(GObject *client, GAsyncResult *result, gpointer place);

/* Runs this thread's default main context until the reply has come, and returns it. */
GAsyncResult *rh_reply_wait(GAsyncResult *const *place);

/* Plays an action in the game's notation, or "give-up", and waits. */
gboolean rh_play_and_wait(RhClient *client, const char *text, RhRefusal *why);
