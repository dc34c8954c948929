/* A setup with a live state, as a GObject. A document's engine stands at its play head, and only
 * the document moves it. */
#pragma once

#include "engine/setup.h"

#include <glib-object.h>

#define RH_TYPE_ENGINE (rh_engine_get_type())
G_DECLARE_FINAL_TYPE(RhEngine, rh_engine, RH, ENGINE, GObject)

/* At a copy of the whole `state`, or at the first decision if that is NULL. */
RhEngine *rh_engine_new(RhSetup *setup, const RhState *state);

RhSetup *rh_engine_get_setup(RhEngine *self);
const RhGame *rh_engine_get_game(RhEngine *self);

/* The whole state, secrets included. It changes in place. Show people only views. */
const RhState *rh_engine_get_state(RhEngine *self);
void rh_engine_set_state(RhEngine *self, const RhState *state);

/* Goes up whenever the state is set, so that an answer about an earlier one can be dropped. */
guint rh_engine_get_serial(RhEngine *self);

/* A new copy of what `viewer` may know. */
RhState *rh_engine_view(RhEngine *self, int viewer);

int rh_engine_to_act(RhEngine *self);
RhOutcome rh_engine_outcome(RhEngine *self);
gboolean rh_engine_check(RhEngine *self, const RhAction *action, RhRefusal *why);

/* Replaces `actions` with the legal ones. */
void rh_engine_legal(RhEngine *self, RhActions *actions);

gboolean rh_engine_parse(RhEngine *self, const char *text, RhAction *action, RhRefusal *why);
