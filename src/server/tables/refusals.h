/* The codes with which a table refuses, beyond those of session/messages.h. */
#pragma once

#include "engine/language.h"
#include "session/messages.h"

#define RH_REFUSAL_BAD_NAME "BAD_NAME"
#define RH_REFUSAL_BAD_OPTIONS "BAD_OPTIONS"
#define RH_REFUSAL_BAD_TOKEN "BAD_TOKEN"
#define RH_REFUSAL_LIMIT "LIMIT"
#define RH_REFUSAL_NO_TABLE "NO_TABLE"
#define RH_REFUSAL_NOT_OVER "NOT_OVER"
#define RH_REFUSAL_NOT_SAVED "NOT_SAVED"
#define RH_REFUSAL_NOT_STARTED "NOT_STARTED"
#define RH_REFUSAL_REVEALED "REVEALED"
#define RH_REFUSAL_SEAT_TAKEN "SEAT_TAKEN"
#define RH_REFUSAL_SEATS_OPEN "SEATS_OPEN"
#define RH_REFUSAL_STARTED "STARTED"
#define RH_REFUSAL_TABLE_FULL "TABLE_FULL"
#define RH_REFUSAL_UNKNOWN_BOT "UNKNOWN_BOT"
#define RH_REFUSAL_UNKNOWN_GAME "UNKNOWN_GAME"
#define RH_REFUSAL_UNREADABLE "UNREADABLE"

/* The refusals that several parts give. Each is FALSE. */

static inline gboolean rh_refuse_token(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_BAD_TOKEN,
                     _("That seat is no longer yours, or its table is gone."));
}

static inline gboolean rh_refuse_unsaved(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_NOT_SAVED,
                     _("The server could not save that, as its disk is full or failing. Nothing "
                       "has changed."));
}

static inline gboolean rh_refuse_started(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_STARTED, _("The game has already begun."));
}

static inline gboolean rh_refuse_onlooker(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Only a person who is playing may do that."));
}

static inline gboolean rh_refuse_missing(RhRefusal *why, const char *key)
{
    return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“%s” is missing or of the wrong kind."), key);
}
