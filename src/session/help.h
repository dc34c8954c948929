/* Hints and verdicts, which need more than a seat knows. */
#pragma once

#include "session/guest.h"

/* Each starts a search and answers later, or refuses where the answer would be cheating. */
gboolean rh_help_with_hint(RhGuest *guest, const char *id, JsonObject *request, RhRefusal *why);
gboolean rh_help_with_verdict(RhGuest *guest, const char *id, JsonObject *request, RhRefusal *why);
