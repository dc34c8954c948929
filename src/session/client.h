/* What one seat or onlooker knows of a game: its redacted events, the view that they fold into, and
 * how things stand. It has nothing secret to leak. intents.h has what it can ask of its host.
 *
 * Signals, emitted once all of it is up to date:
 *   "played" (guint first, guint count)  these events have just happened: animate them.
 *   "jumped" ()                          the position changed otherwise, or is the first one.
 *   "changed" ()                         after either, and after any change of the status but the
 *                                        time. */
#pragma once

#include "log/event-log.h"
#include "session/link.h"
#include "session/status.h"

#define RH_TYPE_CLIENT (rh_client_get_type())
G_DECLARE_FINAL_TYPE(RhClient, rh_client, RH, CLIENT, GObject)

/* Greets the host. `games` ends with NULL: pass rh_games(). Refusals and hints come in `language`,
 * a tag such as "de", or in the host's own if that is NULL. */
RhClient *rh_client_new(RhLink *link, const RhGame *const *games, const char *language);

/* Why it can follow the game no further, such as a message that made no sense; or NULL. */
const char *rh_client_get_fault(RhClient *self);

/* Whether the first state has come. */
gboolean rh_client_is_ready(RhClient *self);

/* ---- Only once the first state has come ---- */

/* Without the seed, or any content that stands in for chance. */
RhSetup *rh_client_get_setup(RhClient *self);

/* RH_NO_SEAT for an onlooker. */
int rh_client_get_seat(RhClient *self);
const RhAudience *rh_client_get_audience(RhClient *self);

/* NULL for a person, even one for whom a bot stands in. */
const RhBot *rh_client_get_bot(RhClient *self, int seat);

/* These three are the same objects for its whole life, and change in place. */
const RhState *rh_client_get_view(RhClient *self);
RhEventLog *rh_client_get_log(RhClient *self);
const RhGameStatus *rh_client_get_status(RhClient *self);

/* The time played, which goes on between messages while the host's clock counts. */
guint rh_client_get_seconds(RhClient *self);

/* Whether an intent that would move the game has yet to be answered. */
gboolean rh_client_is_waiting(RhClient *self);
