/* Sends intents to the host, one at a time. After an answer come the automatic moves, and then the
 * input that was given meanwhile, in order. So a slow link plays as a quick one would, and no input
 * is read against a position that an intent is about to end. */
#pragma once

#include "app/play/desk.h"

typedef struct RhSender RhSender;

RhSender *rh_sender_new(RhDesk *desk);

/* May be called from within an input. Nothing is called back afterwards. */
void rh_sender_close(RhSender *self);

gboolean rh_sender_is_waiting(const RhSender *self);

typedef enum {
    RH_INPUT_MOVE,    /* meant for this turn: dropped if the game goes any other way first */
    RH_INPUT_LASTING, /* such as Undo */
} RhInputKind;

typedef void (*RhInputFunc)(gpointer owner, gconstpointer input);

/* Calls `run` now or, with a copy of `input`, when there is nothing to wait for. */
void rh_sender_take(RhSender *self, RhInputKind kind, RhInputFunc run, gpointer owner,
                    gconstpointer input, gsize size);

/* ---- Only while no intent is on its way, as within an input ---- */

/* The desk keeps its selection until the answer, and then takes the response's. */
void rh_sender_play(RhSender *self, const RhResponse *response);
void rh_sender_go_back(RhSender *self, guint number);

/* `intend` is rh_client_undo() or its like. */
typedef void (*RhIntentFunc)(RhClient *client, GAsyncReadyCallback callback, gpointer data);
void rh_sender_send(RhSender *self, RhIntentFunc intend);

/* ---- News, once the desk has been refreshed ---- */

typedef enum {
    RH_NEWS_PLAY, /* a move, or the start of somebody's turn: automatic moves may follow */
    RH_NEWS_JUMP,
    RH_NEWS_OTHER,
} RhNews;

void rh_sender_hear(RhSender *self, RhNews news);
