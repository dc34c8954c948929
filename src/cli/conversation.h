/* The people at the terminal, or the program in their place: reads their lines, and answers each.
 */
#pragma once

#include "cli/match.h"

typedef struct {
    RhMatch *match;
    gboolean json;
    /* Called after each position has been shown, for what no seat can know. */
    void (*shown)(gpointer data);
    gpointer data;
} RhConversation;

/* Until “quit”, the end of the input, or a reader that has gone away. */
gboolean rh_conversation_hold(const RhConversation *self, GError **error);
