/* How a game first ended, whatever was undone or played afterwards. */
#pragma once

#include "log/document.h"
#include "log/game-end.h"

/* The first time that the main line was over, or was given up by a person who had acted. With
 * `winners` other than 0, the first time that it was won by one of those seats. */
gboolean rh_document_find_first_end(RhDocument *self, guint winners, RhGameEnd *end);
