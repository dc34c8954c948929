#include "draw/painter.h"

RhFrame rh_painter_frame(const RhPainter *painter, double width, double height)
{
    return (RhFrame){
        .width = width,
        .height = height,
        .viewer = RH_NO_SEAT,
        .focus = -1,
        .audience = {.you = RH_NO_SEAT},
        .preferences = rh_options_default(painter->preferences),
    };
}

RhScene *rh_painter_compose(const RhPainter *painter, const RhState *view, const RhFrame *frame)
{
    RhScene *scene = rh_scene_new(frame->width, frame->height, frame->theme);

    painter->compose(scene, view, frame);
    rh_scene_finish(scene);
    return scene;
}
