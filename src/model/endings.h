/* How a game first ended, whatever was undone or played afterwards. */
#pragma once

#include "model/document.h"

typedef struct {
    RhState *state; /* the whole state */
    gboolean given_up;
    gint64 at; /* in milliseconds since 1970 */
    guint seconds;
    guint undos;
    guint hints;
} RhGameEnd;

static inline void rh_game_end_clear(RhGameEnd *end)
{
    g_clear_pointer(&end->state, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhGameEnd, rh_game_end_clear)

/* The first time that the main line was over, or was given up by a person who had acted. With
 * `winners` other than 0, the first time that it was won by one of those seats. */
gboolean rh_document_find_first_end(RhDocument *self, guint winners, RhGameEnd *end);
