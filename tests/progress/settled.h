/* For tests that must wait until a profile has loaded. */
#pragma once

#include "progress/profile-private.h"

/* Whether the ledger is read, and any games that it lacked have been counted. */
static inline gboolean rh_test_profile_is_settled(const RhProfile *profile)
{
    return profile->settled;
}
