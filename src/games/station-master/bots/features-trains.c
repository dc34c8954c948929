#include "games/station-master/bots/features-private.h"
#include "games/station-master/rules/mainline.h"

/* A train that is called further ahead than this is only counted. */
enum { CALLS_DESCRIBED = 3 };

#define COACHES (1U << RH_SM_COACH)

void rh_sm_count_doors(const RhSmDescriber *d, int id, int *trailing, int *facing)
{
    const RhSmClass *class = rh_sm_train_class(d->survey->rules, id);

    *trailing = *facing = 0;
    for (int i = 0; i < d->survey->door_count; i++) {
        const RhSmDoor *door = &d->survey->doors[i];

        if (rh_sm_class_allows(class, door->wants))
            ++*(rh_sm_serves(d->layout, door->square, rh_sm_rear(id)) ? trailing : facing);
    }
}

/* `wait` is the Stages until the train can be switched. */
static void note_service(RhSmDescriber *d, int id, int wait, gboolean on_timetable)
{
    const RhSmClass *class = rh_sm_train_class(d->survey->rules, id);
    const guint when = (guint)wait < 32 ? 1U << wait : 0;

    if (wait >= d->survey->stages_left)
        return;
    for (guint64 types = class->types; types;) {
        RhSmService *service = &d->service[rh_sm_pop(&types)][rh_sm_rear(id)];

        service->calls += on_timetable;
        service->soonest = MIN(service->soonest, wait);
    }
    d->freight_due |= class->types & ~COACHES ? when : 0;
    d->coaches_due |= class->types & COACHES ? when : 0;
    if (on_timetable) {
        d->freight_calls += (class->types & ~COACHES) != 0;
        d->coach_calls += (class->types & COACHES) != 0;
        d->bonus_calls += class->on_time;
    }
}

/* The worked cars that a train could take away, `wait` Stages from now. */
static void describe_pickups(RhSmDescriber *d, int id, int wait)
{
    const RhSmSurvey *survey = d->survey;
    const RhSmClass *class = rh_sm_train_class(survey->rules, id);
    int haul[2] = {0, 0}; /* by whether it is trailing */
    int soon = 0;

    for (RhSmSquares left = survey->office->with_cars & ~survey->office->locked; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *at = &survey->office->squares[square];

        for (int i = 0; i < at->car_count; i++) {
            if (rh_sm_class_allows(class, at->cars[i]))
                haul[rh_sm_serves(d->layout, square, rh_sm_rear(id))] +=
                    rh_sm_car_haul(survey->rules, at->cars[i]);
        }
    }
    for (int i = 0; i < survey->door_count; i++) {
        const RhSmDoor *door = &survey->doors[i];
        const int busy = rh_sm_door_busy(door);
        const int coming = MIN(door->waiting, door->ready) * (door->gain - door->at->facility.pay);

        if (busy == 0 || !rh_sm_class_allows(class, door->wants))
            continue;
        if (busy <= wait)
            haul[rh_sm_serves(d->layout, door->square, rh_sm_rear(id))] += coming;
        else if (busy <= wait + 2)
            soon += coming;
    }
    rh_sm_put_ratio(d, RH_SM_F_PICKUPS_TRAILING, haul[TRUE], 6);
    rh_sm_put_ratio(d, RH_SM_F_PICKUPS_FACING, haul[FALSE], 6);
    rh_sm_put_ratio(d, RH_SM_F_PICKUPS_SOON, soon, 6);
}

/* What holds for a train whether or not it has its cars. */
static void describe_run(RhSmDescriber *d, int id, int wait)
{
    const RhSmClass *class = rh_sm_train_class(d->survey->rules, id);
    int trailing, facing;

    if (wait > 0)
        rh_sm_put_choice(d, RH_SM_F_AWAY, wait - 1, 5);
    rh_sm_put_flag(d, RH_SM_F_TOO_LATE, wait >= d->survey->stages_left);
    rh_sm_put_flag(d, RH_SM_F_EXTRA, rh_sm_train_is_extra(id));
    rh_sm_put_flag(d, RH_SM_F_SLOW, class->speed < 2);
    if (!(class->types & ~COACHES))
        return;
    rh_sm_count_doors(d, id, &trailing, &facing);
    rh_sm_put_flag(d, RH_SM_F_FREIGHT, TRUE);
    rh_sm_put_ratio(d, RH_SM_F_CAPACITY, class->cars, 4);
    rh_sm_put_ratio(d, RH_SM_F_DOORS_TRAILING, trailing, 2);
    rh_sm_put_ratio(d, RH_SM_F_DOORS_FACING, facing, 2);
    describe_pickups(d, id, wait);
}

static void describe_fares(RhSmDescriber *d, int riders, int seats)
{
    const RhSmOffice *office = d->survey->office;
    const RhSmTier *tier = rh_sm_office_tier(d->survey->rules, office);
    const int off = MIN(riders, tier->box - office->inbound);
    const int now = MIN(off + MIN(seats + off, office->outbound), tier->porters);
    const int most = MIN(MIN(riders, tier->box) + MIN(seats + riders, tier->box), tier->porters);

    rh_sm_put_ratio(d, RH_SM_F_FARES, now * d->survey->rules->porter_pay, 2);
    rh_sm_put_ratio(d, RH_SM_F_FARES_AFTER_AGENT, (most - now) * d->survey->rules->porter_pay, 2);
}

/* The door that is best for a car on this side of the engine, or RH_SM_NONE. `promised` counts the
 * cars that each door is to get already. */
static int best_door(const RhSmDescriber *d, RhSmCar car, RhSmSide side, const guint8 *promised)
{
    int best = RH_SM_NONE;
    int best_score = 0;

    for (int i = 0; i < d->survey->door_count; i++) {
        const RhSmDoor *door = &d->survey->doors[i];

        if (!rh_sm_door_takes(door, car) || promised[i] >= d->survey->rules->room_facility)
            continue;

        const int score = 1 + door->gain + 4 * rh_sm_serves(d->layout, door->square, side) +
                          8 * (door->waiting + promised[i] < door->ready);

        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

typedef struct {
    guint8 promised[RH_SM_SQUARES];
    int gain[2]; /* by whether it is trailing */
    int later;
    int at_end;
    int doors;
    int changes;
    int dead;
} Drops;

/* Takes the cars on one side of the engine, from the outside in. */
static void plan_drops(RhSmDescriber *d, const RhSmTrain *train, RhSmSide side, int wait,
                       Drops *drops)
{
    int last = RH_SM_NONE;

    for (int n = 0; n < rh_sm_cars_beside_engine(train, side); n++) {
        RhSmCar car = train->cars[side == RH_SM_WEST ? n : train->car_count - 1 - n];

        if (wait > 0)
            car &= ~RH_SM_CAR_WORKED;

        const int index = best_door(d, car, side, drops->promised);

        drops->changes += n > 0 && index != last;
        last = index;
        if (index == RH_SM_NONE) {
            drops->dead += !rh_sm_car_worked(car) && rh_sm_car_type(car) != RH_SM_COACH;
            continue;
        }

        const RhSmDoor *door = &d->survey->doors[index];
        const gboolean trailing = rh_sm_serves(d->layout, door->square, side);
        const int gain = door->gain - rh_sm_car_haul(d->survey->rules, car);

        (wait > 0 ? d->cars_due : d->cars_here)[car & RH_SM_CAR_ORDER][side]++;
        if (door->waiting + drops->promised[index] >= door->ready || rh_sm_door_busy(door) > wait) {
            drops->later += gain;
        } else {
            drops->gain[trailing] += gain;
            drops->at_end += n == 0 && trailing ? gain : 0;
        }
        drops->doors += drops->promised[index]++ == 0;
    }
}

static void describe_cars(RhSmDescriber *d, const RhSmTrain *train, int wait)
{
    Drops drops = {0};
    int riders = 0;
    int seats = 0;

    for (int i = 0; i < train->car_count; i++) {
        const RhSmCar car = train->cars[i];

        if (rh_sm_car_type(car) == RH_SM_COACH) {
            riders += rh_sm_car_loaded(car) && (wait > 0 || !rh_sm_car_worked(car));
            seats += !rh_sm_car_loaded(car);
        }
    }
    if (riders + seats > 0)
        describe_fares(d, riders, seats);
    plan_drops(d, train, RH_SM_WEST, wait, &drops);
    plan_drops(d, train, RH_SM_EAST, wait, &drops);
    rh_sm_put_ratio(d, RH_SM_F_CARS, train->car_count, 3);
    rh_sm_put_ratio(d, RH_SM_F_DROPS_TRAILING, drops.gain[TRUE], 8);
    rh_sm_put_ratio(d, RH_SM_F_DROPS_FACING, drops.gain[FALSE], 8);
    rh_sm_put_ratio(d, RH_SM_F_DROPS_LATER, drops.later, 8);
    rh_sm_put_ratio(d, RH_SM_F_DROP_AT_END, drops.at_end, 6);
    rh_sm_put_ratio(d, RH_SM_F_DROP_DOORS, drops.doors, 2);
    rh_sm_put_ratio(d, RH_SM_F_DROP_CHANGES, drops.changes, 2);
    rh_sm_put_ratio(d, RH_SM_F_DEAD_WEIGHT, drops.dead, 2);
}

static void describe_stay(RhSmDescriber *d, const RhSmTrain *train)
{
    const RhSmState *view = d->survey->view;
    const RhSmStop stop = rh_sm_highball_stop(view, train, NULL);
    const int haul = rh_sm_haul(view->rules, train);
    const int place =
        train->square == RH_SM_OFFICE_SQUARE ? 0 : 2 - rh_sm_has(RH_SM_MAIN_TRACK, train->square);

    d->haul_aboard += haul;
    rh_sm_put_choice(d, RH_SM_F_HERE, place, 3);
    rh_sm_put_choice(d, RH_SM_F_STOP, (int)stop - RH_SM_STOP_HELD, 5);
    rh_sm_put_ratio(d, RH_SM_F_HAUL_ABOARD, haul, 6);
    rh_sm_put_ratio(d, RH_SM_F_CARS_AHEAD,
                    rh_sm_cars_beside_engine(train, rh_sm_train_heading(train->id)), 2);
    if (!rh_sm_train_is_extra(train->id)) {
        const int next = rh_sm_next_call(view, train->id);

        rh_sm_put_ratio(d, RH_SM_F_NEXT_RUN, next ? MAX(8 - (next - view->time), 0) : 0, 4);
    }
}

/* Whether a train that arrives in this Stage would hit something, unless the seat switches. */
static void describe_danger(RhSmDescriber *d, const RhSmTrain *train)
{
    const RhSmOffice *office = d->survey->office;
    const int square = rh_sm_arrival_obstacle(office, rh_sm_train_heading(train->id));

    if (square == RH_SM_NONE)
        return;

    const RhSmSquare *at = &office->squares[square];
    const RhSmTrain *other = at->car_count ? NULL : rh_sm_train(d->survey->view, at->train);
    const gboolean leaves_first =
        other && other->id < train->id &&
        rh_sm_highball_stop(d->survey->view, other, NULL) == RH_SM_STOP_NONE;

    rh_sm_put_choice(d, RH_SM_F_DANGER, leaves_first, 2);
}

static void describe_train(RhSmDescriber *d, const RhSmTrain *train)
{
    const RhSmSurvey *survey = d->survey;
    const gboolean here = rh_sm_train_seat(train) == survey->seat;
    const int wait = rh_sm_stages_away(survey->rules, train->id, train->position, survey->seat) + 1;

    if (wait == 0 && !here)
        return;

    const int slack = rh_sm_due_time(survey->rules, train->id, train->called, survey->seat) -
                      survey->view->time - wait;

    if (slack >= 0)
        rh_sm_put_ratio(d, RH_SM_F_SLACK + MIN(slack, 3),
                        rh_sm_train_class(survey->rules, train->id)->on_time, 2);
    if (here)
        describe_stay(d, train);
    else if (wait == 1)
        describe_danger(d, train);
    describe_run(d, train->id, wait);
    describe_cars(d, train, wait);
    note_service(d, train->id, wait, FALSE);
    rh_sm_end_item(d, RH_SM_ITEM_TRAIN);
}

static void describe_call(RhSmDescriber *d, int id, int wait)
{
    const RhSmClass *class = rh_sm_train_class(d->survey->rules, id);

    rh_sm_put_flag(d, RH_SM_F_UNMADE, TRUE);
    describe_run(d, id, wait);
    if (class->types & COACHES)
        describe_fares(d, class->cars / 2 + 1, class->cars / 2);
    rh_sm_end_item(d, RH_SM_ITEM_TRAIN);
}

void rh_sm_describe_trains(RhSmDescriber *d)
{
    const RhSmSurvey *survey = d->survey;
    const RhSmState *view = survey->view;
    const int stages = survey->rules->stages_per_day;
    int stage = rh_sm_stage_of(survey->rules, view->time) - 1;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        d->service[type][RH_SM_WEST].soonest = d->service[type][RH_SM_EAST].soonest = G_MAXINT16;
    for (int i = 0; i < view->train_count; i++)
        describe_train(d, &view->trains[i]);
    for (int ahead = 0; ahead < MIN(stages, survey->stages_left); ahead++) {
        const int id = view->timetable[stage];

        stage = stage + 1 < stages ? stage + 1 : 0;
        if (id == RH_SM_NO_TRAIN)
            continue;

        const int wait = ahead + rh_sm_stages_from_point(survey->rules, id, survey->seat) + 1;

        note_service(d, id, wait, TRUE);
        if (ahead < CALLS_DESCRIBED && !rh_sm_train(view, id))
            describe_call(d, id, wait);
    }
}
