/* The painter of every card solitaire. A game's RhPainter hands it a way to describe a view. */
#pragma once

#include "draw/solitaire/terms.h"

/* By RhSolPreference. Every solitaire shares them. */
extern const RhOption rh_sol_preferences[];

typedef enum {
    RH_SOL_EVENT_OTHER,
    RH_SOL_EVENT_DEAL,
    RH_SOL_EVENT_DRAW,
    RH_SOL_EVENT_REDEAL,
    RH_SOL_EVENT_MOVE,
    RH_SOL_EVENT_SCORE, /* a move to a foundation, or a removal */
    RH_SOL_EVENT_RUN,   /* a finished run leaves */
    RH_SOL_EVENT_WON,
} RhSolEvent;

void rh_sol_compose(RhScene *scene, RhSolDescribeFunc describe, const RhState *view,
                    const RhFrame *frame);

/* The views and the scenes on either side of an event. */
typedef struct {
    RhSolEvent event;
    const RhState *before;
    const RhState *after;
    const RhScene *from;
    const RhScene *to;
} RhSolChange;

void rh_sol_choreograph(RhCue *cue, RhSolDescribeFunc describe, RhSolChange change);

RhSound rh_sol_sound(RhSolEvent event);

/* A deal of a game, in its own layout. */
void rh_sol_draw_cover(cairo_t *cr, RhSolDescribeFunc describe, const RhGame *game, RhPoint size,
                       const RhTheme *theme);
