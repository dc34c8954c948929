/* Decides which of a guest's intents move the game, and carries those out. */
#pragma once

#include "session/guest.h"

/* Refuses a message that is no such intent. A refused one changes nothing, except that the actions
 * before a refused action stand: taking them back would let a seat try for free what they reveal.
 */
gboolean rh_referee_obey(const RhGuest *guest, JsonObject *intent, RhRefusal *why);
