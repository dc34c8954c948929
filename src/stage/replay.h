/* The replay of a finished game, for one browser. It composes only what is asked for. */
#pragma once

#include "export/reel.h"
#include "stage/theatre.h"

typedef struct RhReplay RhReplay;

/* `wake` is called from another thread when the review has news. */
RhReplay *rh_replay_new(const RhTheatre *theatre, void (*wake)(gpointer data), gpointer data);
void rh_replay_free(RhReplay *self);

/* Takes the table's answer to "log". */
void rh_replay_open(RhReplay *self, JsonObject *answer);

/* Takes a browser's wish for a take and some of its frames, in place of any that waits. It may be
 * any JSON. */
void rh_replay_ask(RhReplay *self, JsonObject *request);

/* Adds the member "replay" if there is anything to tell. */
void rh_replay_jot_news(RhReplay *self, RhReel *reel, GString *json);
