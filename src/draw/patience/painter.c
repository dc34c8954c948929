#include "draw/patience/painter.h"

#include "draw/patience/table.h"
#include "draw/solitaire/painter.h"
#include "games/patience/state/events.h"

static RhSolEvent kind_of(const RhPtEvent *event, const RhPtRules *rules)
{
    static const RhSolEvent kinds[RH_PT_EVENT_TYPES] = {
        [RH_PT_EVENT_DEAL] = RH_SOL_EVENT_DEAL,     [RH_PT_EVENT_MOVE] = RH_SOL_EVENT_MOVE,
        [RH_PT_EVENT_REMOVE] = RH_SOL_EVENT_SCORE,  [RH_PT_EVENT_DRAW] = RH_SOL_EVENT_DRAW,
        [RH_PT_EVENT_REDEAL] = RH_SOL_EVENT_REDEAL, [RH_PT_EVENT_FILL] = RH_SOL_EVENT_MOVE,
        [RH_PT_EVENT_RUN] = RH_SOL_EVENT_RUN,       [RH_PT_EVENT_WON] = RH_SOL_EVENT_WON,
    };

    return event->type == RH_PT_EVENT_MOVE && rh_pt_role(rules, event->to) == RH_PT_FOUNDATION
               ? RH_SOL_EVENT_SCORE
               : kinds[event->type];
}

static void compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    rh_sol_compose(scene, rh_pt_describe_table, view, frame);
}

static void choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                        const RhState *after, const RhScene *from, const RhScene *to,
                        const RhFrame *frame)
{
    rh_sol_choreograph(cue, rh_pt_describe_table,
                       (RhSolChange){kind_of(rh_pt_event(event), rh_pt_state(after)->rules), before,
                                     after, from, to});
}

static RhSound sound(const RhState *before, const RhEvent *event, const RhState *after)
{
    return rh_sol_sound(kind_of(rh_pt_event(event), rh_pt_state(after)->rules));
}

static void draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_sol_draw_cover(cr, rh_pt_describe_table, *(const RhGame *const *)params,
                      (RhPoint){width, height}, theme);
}

const RhPainter rh_pt_painter = {
    .preferences = rh_sol_preferences,
    .compose = compose,
    .choreograph = choreograph,
    .sound = sound,
    .draw_cover = draw_cover,
};
