/* Plays the seats that bots hold, at a document's head. A bot's generator comes from the seed and
 * the number of the action, so its pace changes nothing. A bot that has no plan
 * gives the game up. */
#pragma once

#include "log/document.h"

/* The purposes of bots' generators start here, clear of those of hints and reviews. */
#define RH_FIRST_BOT_PURPOSE (G_GUINT64_CONSTANT(0xb07) << 32)

/* Runs the bots from the thread's default main context, thinking on another thread. It starts
 * paused. */
#define RH_TYPE_BOT_RUNNER (rh_bot_runner_get_type())
G_DECLARE_FINAL_TYPE(RhBotRunner, rh_bot_runner, RH, BOT_RUNNER, GObject)

RhBotRunner *rh_bot_runner_new(RhDocument *document);

/* The least time from one action to a bot's next. It starts at 0. */
void rh_bot_runner_set_pace(RhBotRunner *self, guint ms);

void rh_bot_runner_set_paused(RhBotRunner *self, gboolean paused);

/* Has a seat played by another bot than the document's, or by none. */
void rh_bot_runner_set_bot(RhBotRunner *self, int seat, const RhBot *bot);
