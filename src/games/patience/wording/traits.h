/* What a list of games says of one. */
#pragma once

#include "games/listing.h"
#include "games/patience/definition/index.h"

RhListing rh_pt_entry_listing(const RhPtEntry *entry);
