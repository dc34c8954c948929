/* The decisions of a seeded game, as the person who makes each one has it before them. */
#pragma once

#include "control/controller.h"

/* `situation` has arrived, and its hint is the plan that is about to be played. */
typedef void (*DecisionFunc)(RhSituation *situation, gpointer data);

/* `frame` gets the viewer of each decision. Only every `stride`-th is visited. Without a bot's
 * name, the game follows its hints. */
void visit_decisions(const char *settings, guint64 seed, const char *bot_name, RhFrame *frame,
                     int stride, DecisionFunc visit, gpointer data);
