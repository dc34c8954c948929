#include "draw/klondike/painter.h"

#include "draw/klondike/table.h"
#include "draw/solitaire/painter.h"
#include "games/klondike/klondike.h"
#include "games/klondike/state/events.h"

static RhSolEvent kind_of(const RhKlEvent *event)
{
    static const RhSolEvent kinds[RH_KL_EVENT_TYPES] = {
        [RH_KL_EVENT_DEAL] = RH_SOL_EVENT_DEAL,     [RH_KL_EVENT_DRAW] = RH_SOL_EVENT_DRAW,
        [RH_KL_EVENT_REDEAL] = RH_SOL_EVENT_REDEAL, [RH_KL_EVENT_MOVE] = RH_SOL_EVENT_MOVE,
        [RH_KL_EVENT_WON] = RH_SOL_EVENT_WON,
    };

    return event->type == RH_KL_EVENT_MOVE && event->to == RH_KL_FOUNDATION ? RH_SOL_EVENT_SCORE
                                                                            : kinds[event->type];
}

static void compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    rh_sol_compose(scene, rh_kl_describe_table, view, frame);
}

static void choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                        const RhState *after, const RhScene *from, const RhScene *to,
                        const RhFrame *frame)
{
    rh_sol_choreograph(cue, rh_kl_describe_table,
                       (RhSolChange){kind_of(rh_kl_event(event)), before, after, from, to});
}

static RhSound sound(const RhState *before, const RhEvent *event, const RhState *after)
{
    return rh_sol_sound(kind_of(rh_kl_event(event)));
}

static void draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_sol_draw_cover(cr, rh_kl_describe_table, &rh_kl_game, (RhPoint){width, height}, theme);
}

const RhPainter rh_kl_painter = {
    .preferences = rh_sol_preferences,
    .compose = compose,
    .choreograph = choreograph,
    .sound = sound,
    .draw_cover = draw_cover,
};
