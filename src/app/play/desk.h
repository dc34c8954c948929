/* What the parts of the Play page share: the people at the screen, and their situation.
 *
 * Signals:
 *   "changed" ()          the situation has, so the panel and the commands may have.
 *   "idle" ()             every intent has been answered, and no automatic move is due.
 *   "request" (RhRequest) a response asks for this. A handler may close the page. */
#pragma once

#include "app/board/board.h"
#include "app/play/caption.h"
#include "control/controller.h"
#include "session/hot-seat.h"

#define RH_TYPE_DESK (rh_desk_get_type())
G_DECLARE_FINAL_TYPE(RhDesk, rh_desk, RH, DESK, GObject)

struct _RhDesk {
    GObject parent_instance;

    RhHotSeat *seats;
    const RhController *controller;
    RhBoard *board;
    RhCaption caption;

    RhSituation situation; /* its view is a copy of the one on show, or NULL before the first */
    guint serial;          /* goes up with each new position or selection */
    RhActions preview;
    RhPoint carried_by;
    gboolean has_promise;
    RhSelection promise; /* what the selection becomes when the host has answered */

    gboolean paused;
    gboolean locked;
    gboolean handing_over;
};

RhDesk *rh_desk_new(RhHotSeat *seats, const RhController *controller, RhBoard *board,
                    RhCaption caption);

static inline gboolean rh_desk_is_ready(const RhDesk *self)
{
    return self->situation.view != NULL;
}

/* Reads the situation from the client on show, and draws nothing. The response says where to look
 * once the board has been given the position. */
RhResponse rh_desk_refresh(RhDesk *self);

/* Returns whether it is another one. Draws nothing. */
gboolean rh_desk_select(RhDesk *self, const RhSelection *selection);

/* Tells the player something, briefly. */
void rh_desk_say(RhDesk *self, RhVoice voice, const char *message);

void rh_desk_emit_changed(RhDesk *self);
