/* Narration of what happens inside an Office Area: switching, the Freight Agent and work. */
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/telling.h"

/* Speaks only when a Move or a drop changes whether the train itself is fit to leave. */
static void tell_readiness(const RhSmTelling *telling)
{
    const RhSmTrain *train = rh_sm_train(telling->after, telling->event->train);
    const RhSmStop was = rh_sm_highball_stop(
        telling->before, rh_sm_train(telling->before, telling->event->train), NULL);
    const RhSmStop stop = rh_sm_highball_stop(telling->after, train, NULL);
    const gboolean was_unfit = rh_sm_within(was, RH_SM_STOP_ENGINE, RH_SM_STOP_ROUTE);

    if (was_unfit && stop == RH_SM_STOP_NONE)
        rh_sm_add_detail(telling->remark, _("The train is now ready to highball."));
    else if (!was_unfit && rh_sm_within(stop, RH_SM_STOP_ENGINE, RH_SM_STOP_CARS))
        rh_sm_explain_stop(telling->after, train, stop, RH_SM_NO_TRAIN, telling->remark);
}

/* The train that will arrive from this side in the coming Mainline phase if it can, or NULL. */
static const RhSmTrain *approaching(const RhSmState *view, int seat, RhSmSide side)
{
    const RhSmTrain *train = rh_sm_train_in(view, rh_sm_office_position(seat) + rh_sm_step(side));

    return train && rh_sm_train_heading(train->id) != side ? train : NULL;
}

static void tell_fouling(const RhSmTelling *telling)
{
    const int seat = telling->event->seat;

    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const RhSmTrain *train = approaching(telling->after, seat, side);
        const RhSmSide heading = rh_sm_opposite(side);
        const gboolean was_clear =
            rh_sm_arrival_obstacle(&telling->before->offices[seat], heading) == RH_SM_NONE;
        const gboolean is_clear =
            rh_sm_arrival_obstacle(&telling->after->offices[seat], heading) == RH_SM_NONE;

        if (train && was_clear != is_clear)
            rh_sm_add_detail(telling->remark,
                             is_clear ? _("That clears the main track for %s.")
                                      : _("That blocks the main track, and %s is about to arrive."),
                             rh_sm_train_name(train->id).text);
    }
}

static void tell_move(const RhSmTelling *telling, const char *train)
{
    const RhSmEvent *event = telling->event;
    const int goal = event->route[event->route_length - 1];
    const gboolean east = rh_sm_column(goal) > rh_sm_column(event->square);
    const int haul = rh_sm_haul_of(telling->rules, event->cars, event->car_count);
    const RhSmWord start = rh_sm_square_word(event->square);

    RH_SM_TITLE(telling->remark,
                east == (rh_sm_train_heading(event->train) == RH_SM_EAST)
                    ? _("%1$s runs from %2$s to %3$s")
                    : _("%1$s backs from %2$s to %3$s"),
                train, start.text, rh_sm_site_name(telling->after, event->seat, goal).text);
    if (haul > 0)
        rh_sm_add_detail(telling->remark, _("It couples %1$s, worth %2$d when it highballs."),
                         rh_sm_cars_name(event->cars, event->car_count).text, haul);
    else if (event->car_count > 0)
        rh_sm_add_detail(telling->remark, _("It couples %s."),
                         rh_sm_cars_name(event->cars, event->car_count).text);
    rh_sm_point_at(telling->remark, rh_sm_sprite_square(event->seat, goal));
}

static void tell_drop(const RhSmTelling *telling, const char *train)
{
    const RhSmEvent *event = telling->event;
    const RhSmSquare *square = rh_sm_told_square(telling->after, event);
    const RhSmText cars = rh_sm_cars_name(event->cars, event->car_count);
    RhSmSquare dropped = *square;

    rh_sm_point_at_told_square(telling);
    if (square->kind < RH_SM_SHIPPER) {
        RH_SM_TITLE(telling->remark, _("%1$s drops %2$s on %3$s"), train, cars.text,
                    rh_sm_square_word(event->square).text);
        return;
    }
    RH_SM_TITLE(telling->remark, _("%1$s drops %2$s at %3$s"), train, cars.text,
                rh_sm_site_name(telling->after, event->seat, event->square).text);
    dropped.car_count = event->car_count;
    memcpy(dropped.cars, event->cars, event->car_count * sizeof *event->cars);
    if (rh_sm_facility_car(telling->rules, &dropped) == RH_SM_NONE) {
        rh_sm_add_detail(
            telling->remark,
            square->kind == RH_SM_SHIPPER
                ? _("It takes only empty %s, so that is no work for it.")
                : _("It takes only %s that came in loaded, so that is no work for it."),
            rh_sm_types_name(1U << telling->rules->cards[square->facility.card].car).text);
        return;
    }
    telling->remark->tone = RH_TONE_GOOD;
    rh_sm_add_detail(telling->remark, "%s",
                     square->kind == RH_SM_SHIPPER
                         ? _("Loading can start once the train is off this track.")
                         : _("Unloading can start once the train is off this track."));
}

void rh_sm_tell_switching(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmText train = rh_sm_train_name(event->train);

    rh_sm_point_at(telling->remark, rh_sm_sprite_train(event->train));
    if (event->type == RH_SM_EV_HELD) {
        RH_SM_DEED(telling, _("You hold %s"), _("%1$s holds %2$s"), train.text);
        rh_sm_add_detail(telling->remark, _("It will not highball this Stage."));
        return;
    }
    if (event->type == RH_SM_EV_MOVED)
        tell_move(telling, train.text);
    else
        tell_drop(telling, train.text);
    rh_sm_point_at_cars(telling->remark, event->cars, event->car_count);
    tell_readiness(telling);
    tell_fouling(telling);
}

static void tell_agent(const RhSmTelling *telling, const char *site)
{
    const int count = telling->event->count;
    const gboolean passengers = telling->event->square == RH_SM_OFFICE_SQUARE;
    RhRemark *remark = telling->remark;

    if (telling->event->type == RH_SM_EV_CLEARED) {
        RH_SM_TITLE(remark, _("The Freight Agent clears the inbound box of %s"), site);
        rh_sm_add_detail(remark,
                         passengers
                             ? ngettext("That makes room for %d more passenger to detrain.",
                                        "That makes room for %d more passengers to detrain.", count)
                             : ngettext("That makes room to unload %d more car.",
                                        "That makes room to unload %d more cars.", count),
                         count);
        return;
    }
    RH_SM_TITLE(remark, _("The Freight Agent stocks %s"), site);
    rh_sm_add_detail(remark,
                     passengers ? ngettext("%d more passenger waits for an empty coach.",
                                           "%d more passengers wait for empty coaches.", count)
                                : ngettext("%d more load waits for an empty car.",
                                           "%d more loads wait for empty cars.", count),
                     count);
}

static void tell_step(const RhSmTelling *telling, const char *site)
{
    static const char *const boxes[] = {NC_("track", "MEN"), NC_("track", "AT"),
                                        NC_("track", "WORK")};
    const RhSmEvent *event = telling->event;
    const gboolean ships = rh_sm_told_square(telling->after, event)->kind == RH_SM_SHIPPER;
    const int left = RH_SM_WORK_STEPS - event->count;

    if (event->count == 1) {
        RH_SM_TITLE(telling->remark,
                    ships ? _("A Laborer starts loading the %1$s at %2$s")
                          : _("A Laborer starts unloading the %1$s at %2$s"),
                    rh_sm_car_type_name(rh_sm_car_type(event->car)), site);
        rh_sm_add_detail(telling->remark, _("Its track is locked until the car is done."));
        return;
    }
    RH_SM_TITLE(telling->remark, _("A Laborer moves the load to %1$s at %2$s"),
                rh_translate_in("track", boxes[ships ? event->count - 1 : left - 1]), site);
    rh_sm_add_detail(
        telling->remark,
        ngettext("The car needs %d more Laborer.", "The car needs %d more Laborers.", left), left);
}

static void tell_finish(const RhSmTelling *telling, const char *site)
{
    const RhSmEvent *event = telling->event;
    const RhSmSquare *square = rh_sm_told_square(telling->after, event);
    const gboolean ships = square->kind == RH_SM_SHIPPER;

    telling->remark->tone = RH_TONE_GOOD;
    RH_SM_TITLE(telling->remark,
                ships ? _("The %1$s is loaded at %2$s, which pays %3$d")
                      : _("The %1$s is unloaded at %2$s, which pays %3$d"),
                rh_sm_car_type_name(rh_sm_car_type(event->car)), site, event->revenue);
    rh_sm_add_detail(telling->remark, _("It earns %d more when a train highballs with it."),
                     rh_sm_haul_of(telling->rules, &event->car, 1));
    if (square->facility.loads == (ships ? 0 : square->facility.box))
        rh_sm_add_detail(telling->remark, "%s",
                         ships ? _("That was the last load in the box.")
                               : _("The inbound box is now full."));
}

static void tell_porter(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;

    telling->remark->tone = RH_TONE_GOOD;
    RH_SM_TITLE(telling->remark,
                event->type == RH_SM_EV_BOARDED ? _("A passenger boards %1$s, for a fare of %2$d")
                                                : _("A passenger leaves %1$s, for a fare of %2$d"),
                rh_sm_train_name(event->train).text, event->revenue);
    if (event->type == RH_SM_EV_BOARDED && telling->after->offices[event->seat].outbound == 0)
        rh_sm_add_detail(telling->remark, _("Nobody else is waiting."));
    rh_sm_point_at(telling->remark, rh_sm_sprite_train(event->train));
}

void rh_sm_tell_work(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmText site = rh_sm_site_name(telling->after, event->seat, event->square);

    rh_sm_point_at_told_square(telling);
    if (event->type == RH_SM_EV_STOCKED || event->type == RH_SM_EV_CLEARED) {
        tell_agent(telling, site.text);
        return;
    }
    if (event->type == RH_SM_EV_WORKED)
        tell_step(telling, site.text);
    else if (event->type == RH_SM_EV_FINISHED)
        tell_finish(telling, site.text);
    else
        tell_porter(telling);
    rh_sm_point_at(telling->remark, rh_sm_sprite_car(event->car));
}
