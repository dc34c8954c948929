/* How a game stood when it ended. */
#pragma once

#include "engine/types.h"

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
