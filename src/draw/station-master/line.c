#include "draw/station-master/line.h"

#include "games/station-master/rules/routes.h"

#include <math.h>

int rh_sm_square_beyond(const RhSmOffice *office, int square, RhSmSide side)
{
    RhSmSquares next = rh_sm_next_squares(office, RH_SM_BIT(square), side);
    const int straight = square + rh_sm_step(side);

    if (!next)
        return RH_SM_NONE;
    return rh_sm_is_square(straight) && rh_sm_has(next, straight) ? straight : rh_sm_pop(&next);
}

static RhSmPort port_towards(const RhSmOffice *office, int square, int next, RhSmSide side)
{
    const int straight = side == RH_SM_WEST ? RH_SM_PORT_W : RH_SM_PORT_E;
    const int shape = office->squares[square].shape;

    if (next != RH_SM_NONE)
        return straight + CLAMP(rh_sm_row(next) - rh_sm_row(square), -1, 1);
    if (rh_sm_has(shape, straight))
        return straight;
    return rh_sm_has(shape, straight - 1) ? straight - 1 : straight + 1;
}

static void append_curve(RhSmLine *line, const RhSmCurve *curve)
{
    for (int i = line->count > 0 ? 1 : 0; i < RH_SM_CURVE_POINTS; i++) {
        const RhPoint point = curve->points[i];
        const int last = line->count - 1;

        line->along[last + 1] = last < 0
                                    ? 0
                                    : line->along[last] + hypot(point.x - line->points[last].x,
                                                                point.y - line->points[last].y);
        line->points[line->count++] = point;
    }
}

void rh_sm_line_through(RhSmLine *line, const RhSmLayout *layout, const RhSmOffice *office,
                        int square, const gint8 *route, int route_length)
{
    int padded[RH_SM_COLUMNS + 2];
    int *const in_column = padded + 1;

    for (gsize i = 0; i < G_N_ELEMENTS(padded); i++)
        padded[i] = RH_SM_NONE;
    in_column[rh_sm_column(square)] = square;
    for (int i = 0; i < route_length; i++)
        in_column[rh_sm_column(route[i])] = (guint8)route[i];
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const int step = rh_sm_step(side);

        for (int column = rh_sm_column(square); in_column[column] != RH_SM_NONE; column += step) {
            if (in_column[column + step] == RH_SM_NONE)
                in_column[column + step] = rh_sm_square_beyond(office, in_column[column], side);
        }
    }
    line->count = 0;
    for (int column = 0; column < RH_SM_COLUMNS; column++) {
        const int here = in_column[column];

        if (here == RH_SM_NONE)
            continue;

        const RhSmPlot plot = rh_sm_square_plot(layout, here);
        const RhSmCurve curve =
            rh_sm_curve(&plot, office->squares[here].shape,
                        port_towards(office, here, in_column[column - 1], RH_SM_WEST),
                        port_towards(office, here, in_column[column + 1], RH_SM_EAST));

        append_curve(line, &curve);
    }
}

double rh_sm_line_along(const RhSmLine *line, double x)
{
    const int last = line->count - 1;
    int i = 1;

    if (x <= line->points[0].x)
        return x - line->points[0].x;
    if (x >= line->points[last].x)
        return line->along[last] + x - line->points[last].x;
    while (line->points[i].x < x)
        i++;
    return rh_mix(line->along[i - 1], line->along[i],
                  (x - line->points[i - 1].x) / (line->points[i].x - line->points[i - 1].x));
}

RhPoint rh_sm_line_point(const RhSmLine *line, double along)
{
    const int last = line->count - 1;
    int i = 1;

    if (along <= 0)
        return (RhPoint){line->points[0].x + along, line->points[0].y};
    if (along >= line->along[last])
        return (RhPoint){line->points[last].x + along - line->along[last], line->points[last].y};
    while (line->along[i] < along)
        i++;

    const double share = (along - line->along[i - 1]) / (line->along[i] - line->along[i - 1]);

    return (RhPoint){rh_mix(line->points[i - 1].x, line->points[i].x, share),
                     rh_mix(line->points[i - 1].y, line->points[i].y, share)};
}

RhPose rh_sm_line_pose(const RhSmLine *line, double along, RhRect vehicle, double gauge)
{
    const RhPoint rear = rh_sm_line_point(line, along - vehicle.width * 0.35);
    const RhPoint front = rh_sm_line_point(line, along + vehicle.width * 0.35);
    const double tilt = atan2(front.y - rear.y, front.x - rear.x);
    /* Exactly level, a sprite is drawn on whole pixels. */
    const double angle = fabs(tilt) < 0.01 ? 0 : tilt;
    const double lift = vehicle.height / 2 - gauge * 0.62;

    return (RhPose){
        {(rear.x + front.x) / 2 + lift * sin(angle), (rear.y + front.y) / 2 - lift * cos(angle)},
        angle,
        1,
        1};
}
