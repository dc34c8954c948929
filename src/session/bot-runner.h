/* Plays the seats that bots hold, at a document's head. A bot's generator comes from the seed and
 * the number of the action, so both ways of running give the same game. A bot that has no plan
 * gives the game up. */
#pragma once

#include "log/document.h"

/* Lets bots act until a person must, or the line is finished. Returns the actions played. */
guint rh_document_run_bots(RhDocument *document);

/* The same for one plan of the bot that is to act, or of `stand_in` for it if that is not NULL. 0
 * if no bot is to act, or if it gave up. */
guint rh_document_run_bot(RhDocument *document, const RhBot *stand_in);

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
