/* What lies over the board, the pause screen and the hand-over between people; and the result,
 * which stands beside it. Their buttons need the actions "play.resume", "play.take-computer" and
 * "play.dismiss-result". */
#pragma once

#include "app/play/desk.h"

typedef enum {
    RH_COVER_NONE,
    RH_COVER_PAUSE,
    RH_COVER_HAND_OVER,
    RH_COVER_RESULT,
} RhCoverKind;

typedef struct {
    AdwBin *bin;
    AdwBin *result;
    GtkWidget *(*make_result)(gpointer owner);
    gpointer owner;
    gboolean result_dismissed;

    RhCoverKind kind;
    int seat;
} RhCover;

/* Shows whichever is due. Returns whether that is another one. */
gboolean rh_cover_update(RhCover *self, const RhDesk *desk);

/* Gives the keyboard to the button that leads on. FALSE if nothing is on show. */
gboolean rh_cover_grab_focus(const RhCover *self);
