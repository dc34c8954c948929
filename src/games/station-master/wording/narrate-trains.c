/* Narration of Make-up and of the Mainline. */
#include "games/station-master/rules/forecast.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/telling.h"

static RhSmText place_name(const RhSmTelling *telling, int position)
{
    return rh_sm_position_name(telling->rules, telling->audience, position);
}

static void tell_made_up(const RhSmTelling *telling, const char *name)
{
    const RhSmEvent *event = telling->event;

    RH_SM_TITLE(telling->remark, _("%1$s is made up with %2$s"), name,
                rh_sm_cars_name(event->cars, event->car_count).text);
    if (event->car_count < rh_sm_train_class(telling->rules, event->train)->cars &&
        !rh_sm_types_on_offer(telling->before, event->train)) {
        telling->remark->tone = RH_TONE_WARNING;
        rh_sm_add_detail(
            telling->remark,
            _("It runs short, as the Division Yard has no more cars that it may take."));
        rh_remark_point_at(telling->remark, RH_SM_SPRITE_YARD);
    }
}

static void tell_crewed(const RhSmTelling *telling, const char *name)
{
    const RhSmTrain *train = rh_sm_train(telling->after, telling->event->train);
    const int waited = telling->after->time - train->called;

    RH_SM_TITLE(telling->remark, _("%1$s gets a Crew Tray at %2$s"), name,
                place_name(telling, train->position).text);
    if (waited > 0)
        rh_sm_add_detail(telling->remark,
                         ngettext("The wait has used %d Stage of its allowance.",
                                  "The wait has used %d Stages of its allowance.", waited),
                         waited);
}

void rh_sm_tell_make_up(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmText name = rh_sm_train_name(event->train);
    RhRemark *remark = telling->remark;

    switch (event->type) {
    case RH_SM_EV_CALLED:
        RH_SM_TITLE(remark,
                    rh_sm_train_heading(event->train) == RH_SM_EAST
                        ? _("The timetable calls %1$s, the eastbound %2$s")
                        : _("The timetable calls %1$s, the westbound %2$s"),
                    name.text,
                    rh_sm_translate(rh_sm_train_class(telling->rules, event->train)->name));
        rh_sm_point_at(remark,
                       rh_sm_sprite_stage(rh_sm_stage_of(telling->rules, telling->before->time)));
        return;
    case RH_SM_EV_NO_TRAY:
        remark->tone = RH_TONE_WARNING;
        RH_SM_TITLE(remark, _("%s finds no free Crew Tray"), name.text);
        rh_sm_add_detail(remark, _("It waits for another train to end its run, and the wait counts "
                                   "against its on-time bonus."));
        rh_remark_point_at(remark, RH_SM_SPRITE_TRAYS);
        return;
    case RH_SM_EV_CREWED:
        tell_crewed(telling, name.text);
        break;
    case RH_SM_EV_PLACED:
        RH_SM_DEED(telling, _("You add %1$s to %2$s"), _("%1$s adds %2$s to %3$s"),
                   rh_sm_cars_name(&event->car, 1).text, name.text);
        rh_sm_point_at(remark, rh_sm_sprite_car(event->car));
        break;
    case RH_SM_EV_PASSED:
        RH_SM_DEED(telling, _("You add no car to %s"), _("%1$s adds no car to %2$s"), name.text);
        break;
    default:
        tell_made_up(telling, name.text);
        break;
    }
    rh_sm_point_at(remark, rh_sm_sprite_train(event->train));
}

static int due_at(const RhSmTelling *telling, const RhSmTrain *train, int seat)
{
    return rh_sm_due_time(telling->rules, train->id, train->called, seat);
}

static void tell_highball(const RhSmTelling *telling, const RhSmTrain *train, const char *name)
{
    const RhSmEvent *event = telling->event;

    telling->remark->tone = event->revenue > 0 ? RH_TONE_GOOD : RH_TONE_PLAIN;
    RH_SM_TITLE(telling->remark,
                event->late ? _("%1$s highballs late from %2$s") : _("%1$s highballs from %2$s"),
                name, place_name(telling, train->position).text);
    rh_sm_explain_earnings(telling->before, event->revenue - event->bonus, event->bonus,
                           event->late, due_at(telling, train, event->seat), telling->remark);
    rh_sm_point_at_told_square(telling);
}

static void tell_advance(const RhSmTelling *telling, const RhSmTrain *train, const char *name)
{
    const int seat = rh_sm_next_office(telling->before, train);

    if (seat == RH_NO_SEAT) {
        RH_SM_TITLE(telling->remark, _("%1$s runs on along %2$s"), name,
                    place_name(telling, telling->event->position).text);
        return;
    }

    const RhSmSide heading = rh_sm_train_heading(train->id);
    const int obstacle = rh_sm_arrival_obstacle(&telling->after->offices[seat], heading);

    RH_SM_TITLE(telling->remark, _("%1$s approaches %2$s"), name,
                place_name(telling, rh_sm_office_position(seat)).text);
    if (obstacle != RH_SM_NONE) {
        telling->remark->tone = RH_TONE_WARNING;
        rh_sm_add_detail(telling->remark, _("%s must be clear by the time it arrives."),
                         rh_sm_square_word(obstacle).text);
        rh_sm_point_at(telling->remark, rh_sm_sprite_square(seat, obstacle));
    }
}

static void tell_arrival(const RhSmTelling *telling, const RhSmTrain *train, const char *name)
{
    const int due = due_at(telling, train, telling->event->seat);

    RH_SM_TITLE(telling->remark, _("%1$s arrives at %2$s with %3$s"), name,
                place_name(telling, telling->event->position).text,
                rh_sm_cars_name(train->cars, train->car_count).text);
    rh_sm_add_detail(telling->remark,
                     due > telling->before->time
                         ? _("It is on time if it highballs by %s.")
                         : _("It was due out by %s, and can no longer leave on time."),
                     rh_sm_time_name(telling->before, due).text);
}

static void tell_exit(const RhSmTelling *telling, const char *name)
{
    RH_SM_TITLE(telling->remark, _("%1$s ends its run at %2$s"), name,
                place_name(telling, telling->event->position).text);
    if (telling->before->waiting)
        rh_sm_add_detail(telling->remark, _("That frees a Crew Tray for a train that is waiting."));
    rh_sm_point_at(telling->remark,
                   rh_sm_sprite_position(telling->rules, telling->event->position));
}

static void tell_lost_bonus(const RhSmTelling *telling, const RhSmTrain *train)
{
    const int seat = rh_sm_train_seat(train);

    if (seat == RH_NO_SEAT || due_at(telling, train, seat) != telling->before->time)
        return;
    telling->remark->tone = RH_TONE_WARNING;
    rh_sm_add_detail(telling->remark, _("That makes it late, and loses its on-time bonus."));
}

static void tell_waiting(const RhSmTelling *telling, const RhSmTrain *train, const char *name)
{
    const RhSmStop stop = telling->event->reason;

    if (stop == RH_SM_STOP_SIGNAL)
        RH_SM_TITLE(telling->remark, _("%s waits at the signal"), name);
    else if (train->square != RH_SM_NONE)
        RH_SM_TITLE(telling->remark, _("%1$s stays on %2$s"), name,
                    rh_sm_square_word(train->square).text);
    else
        RH_SM_TITLE(telling->remark, _("%1$s waits at %2$s"), name,
                    place_name(telling, train->position).text);
    if (rh_sm_remedy_for_stop(stop)[0])
        telling->remark->tone = RH_TONE_WARNING;
    rh_sm_explain_stop(telling->before, train, stop, telling->event->other, telling->remark);
    tell_lost_bonus(telling, train);
}

static void tell_ruling(const RhSmTelling *telling, const RhSmTrain *train, const char *name)
{
    const RhSmText leader = rh_sm_train_name(telling->event->other);
    RhSmRisk risk;

    rh_sm_point_at(telling->remark, rh_sm_sprite_train(telling->event->other));
    if (telling->event->type == RH_SM_EV_ASKED) {
        RH_SM_TITLE(telling->remark, _("%1$s asks for clearance to follow %2$s"), name,
                    leader.text);
        return;
    }
    rh_sm_clearance_risk(telling->before, &risk);
    if (telling->event->type == RH_SM_EV_GRANTED) {
        RH_SM_DEED(telling, _("You clear %1$s to follow %2$s"),
                   _("%1$s clears %2$s to follow %3$s"), name, leader.text);
        telling->remark->tone = risk.collides ? RH_TONE_BAD : RH_TONE_PLAIN;
        rh_sm_explain_risk(telling->before, &risk, telling->remark);
        return;
    }
    RH_SM_DEED(telling, _("You deny %s its clearance"), _("%1$s denies %2$s its clearance"), name);
    rh_sm_add_detail(telling->remark,
                     risk.collides ? _("It stays where it is, instead of running into %s.")
                                   : _("It stays where it is, though %s was no danger to it."),
                     leader.text);
    tell_lost_bonus(telling, train);
}

/* The haul that the Office's seat had earned the right to, and that goes with the wreck. */
static int haul_wrecked(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmTrain *struck = rh_sm_train(telling->before, event->other);

    return rh_sm_haul_of(telling->rules, event->cars, event->car_count) +
           (struck ? rh_sm_haul(telling->rules, struck) : 0);
}

static void tell_wreck(const RhSmTelling *telling, const char *name)
{
    const RhSmEvent *event = telling->event;
    RhRemark *remark = telling->remark;
    const RhSmText struck = event->other ? rh_sm_train_name(event->other)
                                         : rh_sm_cars_name(event->cars, event->car_count);
    const int haul = haul_wrecked(telling);

    remark->tone = RH_TONE_BAD;
    if (event->type == RH_SM_EV_COLLIDED) {
        RH_SM_TITLE(remark, _("%1$s runs into %2$s on %3$s"), name, struck.text,
                    rh_sm_square_word(event->square).text);
        rh_sm_add_detail(remark,
                         _("An arrival cannot stop short, and the main track was not clear."));
        rh_sm_point_at_told_square(telling);
    } else {
        RH_SM_TITLE(remark, _("%1$s runs into the rear of %2$s"), name, struck.text);
        rh_sm_add_detail(remark, _("It was cleared to follow, but %s was kept at the signal."),
                         struck.text);
        rh_sm_point_at(remark, rh_sm_sprite_position(telling->rules, event->position));
    }
    rh_sm_explain_cost(telling->audience, event->seat, -event->revenue, remark);
    if (haul > 0)
        rh_sm_add_detail(remark, _("A haul of %d is lost with it."), haul);
    if (event->other)
        rh_sm_point_at(remark, rh_sm_sprite_train(event->other));
}

void rh_sm_tell_mainline(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmTrain *train = rh_sm_train(telling->before, event->train);
    const RhSmText name = rh_sm_train_name(event->train);

    g_assert(train);
    rh_sm_point_at(telling->remark, rh_sm_sprite_train(event->train));
    switch (event->type) {
    case RH_SM_EV_DEPARTED:
        RH_SM_TITLE(telling->remark, _("%1$s sets out from %2$s"), name.text,
                    place_name(telling, train->position).text);
        break;
    case RH_SM_EV_HIGHBALLED:
        tell_highball(telling, train, name.text);
        break;
    case RH_SM_EV_ADVANCED:
        tell_advance(telling, train, name.text);
        break;
    case RH_SM_EV_ARRIVED:
        tell_arrival(telling, train, name.text);
        break;
    case RH_SM_EV_EXITED:
        tell_exit(telling, name.text);
        break;
    case RH_SM_EV_WAITED:
        tell_waiting(telling, train, name.text);
        break;
    case RH_SM_EV_COLLIDED:
    case RH_SM_EV_REAR_ENDED:
        tell_wreck(telling, name.text);
        break;
    default:
        tell_ruling(telling, train, name.text);
        break;
    }
}
