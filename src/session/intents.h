/* What a client asks of its host. Each call returns at once. Its callback, which may be NULL, runs
 * after any state that the intent led to has been announced; the source object is the client. */
#pragma once

#include "session/client.h"
#include "session/messages.h"
#include "session/winnability.h"

typedef enum {
    RH_PLAY_CHOSEN,    /* one step of Undo */
    RH_PLAY_AUTOMATIC, /* undone together with the gesture before it */
} RhPlayKind;

/* Plays the actions as one gesture, up to any that is refused. */
void rh_client_play(RhClient *self, const RhAction *actions, guint count, RhPlayKind kind,
                    GAsyncReadyCallback callback, gpointer data);

/* One action in the game's notation. */
void rh_client_play_text(RhClient *self, const char *text, GAsyncReadyCallback callback,
                         gpointer data);

/* For a program that has failed: the host plays a random legal action, with this note on it. */
void rh_client_forfeit_turn(RhClient *self, const char *note, GAsyncReadyCallback callback,
                            gpointer data);

void rh_client_undo(RhClient *self, GAsyncReadyCallback callback, gpointer data);
void rh_client_redo(RhClient *self, GAsyncReadyCallback callback, gpointer data);

/* To just after action `number`, as one undo. */
void rh_client_go_back(RhClient *self, guint number, GAsyncReadyCallback callback, gpointer data);
void rh_client_give_up(RhClient *self, GAsyncReadyCallback callback, gpointer data);

/* For any of the above. `why`, which may be NULL, has the game's code or one from messages.h. */
gboolean rh_client_intent_finish(GAsyncResult *result, RhRefusal *why);

/* Any other message that is answered, such as those of a server's lobby. Takes over `message`. */
void rh_client_request(RhClient *self, JsonObject *message, GAsyncReadyCallback callback,
                       gpointer data);

/* For any of the above: the "ack", or NULL. */
JsonObject *rh_client_request_finish(GAsyncResult *result, RhRefusal *why);

/* Bots and the clock go only while somebody is watching. Sends nothing if nothing has changed. */
void rh_client_attend(RhClient *self, const RhAttention *attention);

/* ---- Help, which needs more than a seat knows. Each fails, and leaves its answer alone, if it is
 * refused, if the game moves on first, or if it is cancelled: then without touching `data`'s owner,
 * who may be gone. A later request of the same kind replaces an earlier one. ---- */

/* `grade` is how many hints were given here before. Counts as a hint unless the answer is empty. */
void rh_client_ask_hint(RhClient *self, int grade, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data);
gboolean rh_client_hint_finish(GAsyncResult *result, RhActions *plan, RhRemark *reason);

/* Whether the game can still be won. Finding the last winnable position counts as a hint. */
void rh_client_ask_verdict(RhClient *self, gboolean find_last, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean rh_client_verdict_finish(GAsyncResult *result, RhWinnability *verdict);
