/* A game's painter: from a view and a frame to a scene. It keeps nothing, and runs on any thread.
 */
#pragma once

#include "draw/cue.h"
#include "draw/sounds.h"
#include "engine/game.h"

/* All that a scene depends on beside the view. */
typedef struct {
    double width;
    double height;
    RhTheme theme;
    int viewer;         /* whose view it is: a seat, RH_NO_SEAT or RH_ALL_SEEING */
    int focus;          /* the part of the board that was asked for, or −1 to follow the play */
    gboolean miniature; /* it will be shown too small to read, so a painter may leave words out */
    RhAudience audience;
    RhOptions preferences; /* by the painter's table */
    /* The game's own account of what is picked, hovered, dragged or hinted. Only its controller
     * sets this, and only for a position at which a person may act. */
    const void *overlay;
} RhFrame;

typedef struct {
    /* The player's choices for this game, its controller's included. Each is a row of Preferences;
     * the choices "off" and "on" make a switch. Never NULL. */
    const RhOption *preferences;
    /* Copes with any size, and with the view after any event. Sprites that remarks point at have
     * the ids that the game gives. */
    void (*compose)(RhScene *scene, const RhState *view, const RhFrame *frame);
    /* Optional. Says how a redacted event turns the scene `from` into `to`. */
    void (*choreograph)(RhCue *cue, const RhState *before, const RhEvent *event,
                        const RhState *after, const RhScene *from, const RhScene *to,
                        const RhFrame *frame);
    /* Optional. What is heard when a redacted event is shown. */
    RhSound (*sound)(const RhState *before, const RhEvent *event, const RhState *after);
    /* Optional. The game's picture on the home page, about twice as wide as high. Its parameters
     * are a `const RhGame *`, which only a family's painter needs. */
    RhDrawFunc draw_cover;
} RhPainter;

/* A light frame with the default preferences, for an onlooker. */
RhFrame rh_painter_frame(const RhPainter *painter, double width, double height);

RhScene *rh_painter_compose(const RhPainter *painter, const RhState *view, const RhFrame *frame);
