#include "draw/wizard/parts.h"

#include <math.h>

RhWzStage rh_wz_stage(RhScene *scene, const RhWzState *view, const RhFrame *frame)
{
    const double width = MAX(frame->width, 200), height = MAX(frame->height, 200);
    const double share = CLAMP(MIN(width / 34, height / 32), 12, 30);
    /* A phone's table gives more of itself to words, so that they can be read. */
    const double line = round(MAX(share, MIN(MIN(width / 22, height / 26), 16)));
    const double gap = round(round(share) * 0.45);
    const double inner = width - 2 * gap, hand = round(MIN(height * 0.23, inner * 0.34));
    RhWzStage stage = {
        .scene = scene,
        .view = view,
        .frame = frame,
        .home = frame->viewer >= 0 ? frame->viewer : MAX(frame->audience.you, 0),
        .deciding = frame->overlay != NULL,
        .gap = gap,
        .line = line,
        .others = {gap, gap, inner, round(2.4 * line + height * 0.065)},
        .hand = {gap, height - gap - hand, inner, hand},
        .card = floor((hand - gap) / RH_CARD_ASPECT),
    };

    stage.bar = (RhRect){gap, stage.hand.y - gap - round(2.4 * line), inner, round(2.4 * line)};
    stage.middle = (RhRect){gap, stage.others.height + 2 * gap, inner, 0};
    stage.middle.height = MAX(stage.bar.y - gap - stage.middle.y, 2 * line);
    return stage;
}

/* Clockwise from the home seat is from left to right along the top. */
static RhRect column_of(const RhWzStage *stage, int seat)
{
    const int others = stage->view->rules->seats - 1;
    const int place = (seat - stage->home + others) % (others + 1);
    const double width = (stage->others.width + stage->gap) / others;

    return (RhRect){stage->others.x + round(place * width), stage->others.y,
                    floor(width - stage->gap), stage->others.height};
}

RhRect rh_wz_plate_box(const RhWzStage *stage, int seat)
{
    const RhRect room = seat == stage->home ? stage->bar : column_of(stage, seat);
    const double width =
        floor(MIN(seat == stage->home ? room.width * 0.42 : room.width, 11 * stage->line));

    return (RhRect){round(room.x + (room.width - width) / 2), room.y, width, stage->bar.height};
}

RhRect rh_wz_fan_box(const RhWzStage *stage, int seat)
{
    const RhRect column = column_of(stage, seat);
    const double top = stage->bar.height + stage->gap / 2;

    return (RhRect){column.x, column.y + top, column.width, column.height - top};
}

RhRect rh_wz_trick_box(const RhWzStage *stage, int seat)
{
    const RhRect middle = stage->middle;
    const double pitch = middle.width / (stage->view->rules->seats - 1);
    const double width = floor(MAX(2, MIN(MIN(stage->card, pitch - stage->gap),
                                          (middle.height - stage->gap) / 2 / RH_CARD_ASPECT)));
    const double height = round(width * RH_CARD_ASPECT), centre = rh_rect_centre(middle).x;

    if (seat == stage->home)
        return (RhRect){round(centre - width / 2), middle.y + middle.height - height, width,
                        height};

    /* The outer cards lean in, so that the trick can be taken in at a glance. */
    const double offset = rh_rect_centre(column_of(stage, seat)).x - centre;
    const double pull = CLAMP(1.5 * width / pitch, 0.8, 1);
    const double room = MAX(0, middle.height - 2 * height - stage->gap);

    return (RhRect){round(centre + pull * offset - width / 2),
                    round(middle.y + MIN(room, 2 * stage->line) * fabs(offset) / middle.width),
                    width, height};
}

RhRect rh_wz_paper_room(const RhWzStage *stage)
{
    const RhRect top = stage->others;

    return (RhRect){top.x, top.y, top.width, MAX(stage->bar.y - stage->gap - top.y, stage->line)};
}
