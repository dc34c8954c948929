/* What Home says of a game. Translated. */
#pragma once

#include "games/patience/definition/index.h"

const char *rh_pt_family_name(RhPtFamily family);

/* Its length, luck and skill on one line, such as "Short · Much luck · Some skill". */
char *rh_pt_describe_traits(const RhPtEntry *entry);
