#include "games/station-master/bots/guide.h"

#include "games/station-master/rules/mainline.h"

/* The share of a car's gain or haul that is counted in each place. */
#define AT_DOOR 0.8f
#define QUEUED 0.6f
#define STALLED 0.4f
#define WANTED 0.2f
#define STANDING 0.45f
#define ABOARD 0.7f
#define LEAVING 0.95f
/* The share that is counted for a job that is no Moves away, and what each Move takes off. */
#define HOPE 0.85f
#define HOPE_PER_MOVE 0.08f

/* Revenue. */
#define CLUTTER 0.3f
#define FOULING 1.0f
#define WRECK 9.0f
#define DEPARTURE 0.7f
#define DETAIL 0.02f

/* How much of the score for ending the turn counts towards going on. */
#define PRESENT 0.25f

enum { RUN_ROUND = 4 }; /* Moves */

static void value_cars(RhSmGuide *guide)
{
    const RhSmSurvey *survey = &guide->survey;

    memset(guide->door_at, RH_SM_NONE, sizeof guide->door_at);
    for (int i = 0; i < survey->door_count; i++) {
        const RhSmDoor *door = &survey->doors[i];
        const int spare = survey->stages_left - door->stages;
        const int pay = door->at->facility.pay;

        guide->door_at[door->square] = (gint8)i;
        guide->door_gain[i] = (float)((spare >= 0 ? pay : 0) + (spare > 0 ? door->gain - pay : 0));
        guide->errand_gain[i] =
            guide->door_gain[i] * (door->waiting < door->ready ? AT_DOOR : STALLED);
    }
    for (int car = 0; car < RH_SM_LOOKS; car++) {
        const float haul = (float)rh_sm_car_haul(survey->rules, (RhSmCar)car);

        guide->haul[car] = haul;
        guide->idle[car] = haul > 0 && survey->stages_left > 1 ? STANDING * haul : -CLUTTER;
        guide->doors_for[car] = 0;
        for (int i = 0; i < survey->door_count; i++) {
            if (!rh_sm_door_takes(&survey->doors[i], (RhSmCar)car))
                continue;
            guide->idle[car] = MAX(guide->idle[car], WANTED * guide->door_gain[i]);
            if (!rh_sm_has(survey->office->locked, survey->doors[i].square))
                guide->doors_for[car] |= RH_SM_BIT(i);
        }
    }
}

/* The train that arrives in this Stage, or NULL. */
static const RhSmTrain *next_arrival(const RhSmState *view, int seat)
{
    for (int i = 0; i < view->train_count; i++) {
        const RhSmTrain *train = &view->trains[i];

        if (rh_sm_stages_away(view->rules, train->id, train->position, seat) == 0)
            return train;
    }
    return NULL;
}

static RhSmDeparture plan_departure(const RhSmState *view, int seat, const RhSmTrain *train,
                                    const RhSmTrain *arrival)
{
    const RhSmSide heading = rh_sm_train_heading(train->id);
    const RhSmClass *class = rh_sm_train_class(view->rules, train->id);
    const int slack = rh_sm_due_time(view->rules, train->id, train->called, seat) - view->time;
    RhSmDeparture departure = {
        .class = class,
        .heading = heading,
        .line_clear = !train->held,
        .first = !arrival || train->id < arrival->id,
        .bonus = DEPARTURE + (slack >= 0 ? (float)class->on_time / (float)(slack + 1) : 0),
    };

    for (int block = 1; block <= 2; block++) {
        const RhSmTrain *other =
            rh_sm_train_in(view, train->position + block * rh_sm_step(heading));

        if (other && rh_sm_train_heading(other->id) != heading &&
            (other != arrival || departure.first))
            departure.line_clear = FALSE;
    }
    return departure;
}

void rh_sm_guide_init(RhSmGuide *guide, const RhSmGround *ground, int seat)
{
    const RhSmTrain *arrival = next_arrival(ground->view, seat);

    guide->ground = ground;
    guide->threatened = arrival ? rh_sm_approach(rh_sm_train_heading(arrival->id)) : 0;
    guide->measured[RH_SM_WEST] = guide->measured[RH_SM_EAST] = 0;
    rh_sm_survey(ground->view, seat, &guide->survey);
    value_cars(guide);
    for (int i = 0; i < ground->mover_count; i++)
        guide->departures[i] = plan_departure(ground->view, seat, ground->trains[i], arrival);
}

static int moves_to(RhSmGuide *guide, int from, int goal, RhSmSide heading)
{
    if (G_UNLIKELY(!rh_sm_has(guide->measured[heading], goal))) {
        guide->measured[heading] |= RH_SM_BIT(goal);
        rh_sm_moves_to(guide->ground->office, goal, heading, guide->moves[goal][heading]);
    }
    return guide->moves[goal][heading][from];
}

/* One position being guessed at. */
typedef struct {
    RhSmGuide *guide;
    const RhSmYard *yard;
    int moves_left;
    RhSmGuess guess;
} Look;

/* What a car that is worth `now` is worth with a job `moves` away that makes it worth `then`. */
static float hope(const Look *look, float now, float then, int moves)
{
    if (moves > look->moves_left || then <= now)
        return now;
    return now + (then - now) * (HOPE - HOPE_PER_MOVE * (float)moves);
}

/* The best that can come of a car once it is on this side of a mover at `square`, after `moves`. */
static float best_job(Look *look, RhSmCar car, int mover, RhSmSide side, int square, int moves)
{
    RhSmGuide *guide = look->guide;
    const RhSmDeparture *departure = &guide->departures[mover];
    const float now = guide->idle[car];
    float best = now;

    if (guide->haul[car] > 0 && rh_sm_class_allows(departure->class, car))
        best = hope(look, now, LEAVING * guide->haul[car],
                    moves + (side == departure->heading ? RUN_ROUND - 1 : 0));
    for (guint64 doors = guide->doors_for[car]; doors;) {
        const int door = rh_sm_pop(&doors);
        const int direct = moves_to(guide, square, guide->survey.doors[door].square, side);
        const float job = hope(look, now, guide->errand_gain[door], moves + MIN(direct, RUN_ROUND));

        best = MAX(best, job);
    }
    return best;
}

static float promise_standing(Look *look, RhSmCar car, int square)
{
    RhSmGuide *guide = look->guide;
    float best = guide->idle[car];

    if (look->moves_left == 0 || (!guide->doors_for[car] && guide->haul[car] == 0) ||
        rh_sm_has(guide->ground->office->locked, square))
        return best;
    for (int i = 0; i < guide->ground->mover_count; i++) {
        const RhSmMover *mover = &look->yard->movers[i];

        for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
            /* A train runs round a car beside it by leaving the other way. */
            const int moves = mover->square != square ? moves_to(guide, mover->square, square, side)
                              : mover->beside[side]   ? 1
                                                      : RUN_ROUND - 1;

            if (moves <= look->moves_left) {
                const float job = best_job(look, car, i, side, square, moves);

                best = MAX(best, job);
            }
        }
    }
    return best;
}

static void guess_square(Look *look, int square, RhSmCut cars)
{
    const RhSmGuide *guide = look->guide;
    const int index = guide->door_at[square];
    const RhSmDoor *door = index == RH_SM_NONE ? NULL : &guide->survey.doors[index];
    guint64 outcome = 0;

    for (int served = 0; cars; cars >>= 8) {
        const RhSmCar car = rh_sm_cut_top(cars);

        outcome += rh_sm_hash_mix((guint64)square << 8, (guint64)car + 1);
        if (door && rh_sm_door_takes(door, car)) {
            const float share = served >= door->ready ? STALLED : served ? QUEUED : AT_DOOR;

            served++;
            look->guess.score += share * guide->door_gain[index];
            look->guess.promise += share * guide->door_gain[index];
        } else {
            look->guess.score += guide->idle[car] - (door && guide->haul[car] == 0 ? CLUTTER : 0);
            look->guess.promise += promise_standing(look, car, square);
        }
    }
    look->guess.outcome += outcome;
    if (rh_sm_has(RH_SM_MAIN_TRACK, square))
        look->guess.score -= rh_sm_has(guide->threatened, square) ? WRECK : FOULING;
}

static gboolean may_leave_with(const RhSmDeparture *departure, const RhSmMover *mover)
{
    RhSmCut cars = mover->cars[rh_sm_opposite(departure->heading)];

    if (mover->cars[departure->heading] || mover->beside[departure->heading] ||
        rh_sm_cut_length(cars) > departure->class->cars)
        return FALSE;
    while (cars && rh_sm_class_allows(departure->class, rh_sm_cut_top(cars)))
        cars >>= 8;
    return cars == 0;
}

/* Squares of one kind are much the same to a train that stays on them. */
static int kind_of_stop(const RhSmGuide *guide, int square)
{
    if (rh_sm_has(RH_SM_MAIN_TRACK, square))
        return square == RH_SM_OFFICE_SQUARE ? 0 : 1;
    return guide->door_at[square] == RH_SM_NONE ? 2 : 3;
}

/* Returns whether the mover highballs. `obstacles` are the squares that it may not cross. */
static gboolean guess_mover(Look *look, int index, RhSmSquares obstacles)
{
    const RhSmGuide *guide = look->guide;
    const RhSmDeparture *departure = &guide->departures[index];
    const RhSmMover *mover = &look->yard->movers[index];
    const int stop = kind_of_stop(guide, mover->square);
    const gboolean leaves =
        departure->line_clear && may_leave_with(departure, mover) &&
        rh_sm_yard_way_out(guide->ground, mover->square, departure->heading, obstacles);
    gboolean coaches = FALSE;

    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        for (RhSmCut cars = mover->cars[side]; cars; cars >>= 8) {
            const RhSmCar car = rh_sm_cut_top(cars);
            const float kept = MAX(ABOARD * guide->haul[car], MAX(guide->idle[car], 0));
            const float job = best_job(look, car, index, side, mover->square, 0);

            look->guess.score += leaves ? LEAVING * guide->haul[car] : kept;
            look->guess.promise += MAX(job, 0);
            look->guess.outcome += leaves ? 0 : rh_sm_hash_mix((guint64)index * 2 + side, car + 1U);
            coaches |= rh_sm_car_type(car) == RH_SM_COACH;
        }
    }
    if (leaves) {
        /* In case it is held: by the Porters, or out of the way. */
        look->guess.score += departure->bonus + (stop == (coaches ? 0 : 2) ? DETAIL : 0);
    } else {
        look->guess.score -= stop == 3 ? CLUTTER : 0;
        look->guess.outcome += rh_sm_hash_mix((guint64)index << 16, (guint64)stop + 1);
    }
    if (rh_sm_has(guide->threatened, mover->square) && !(leaves && departure->first))
        look->guess.score -= WRECK;
    return leaves;
}

RhSmGuess rh_sm_guess(RhSmGuide *guide, const RhSmYard *yard, int moves_left)
{
    Look look = {guide, yard, moves_left, {0}};
    RhSmSquares cars = yard->with_cars;
    RhSmSquares trains = yard->with_train;

    for (RhSmSquares left = cars; left;) {
        const int square = rh_sm_pop(&left);

        guess_square(&look, square, yard->standing[square]);
    }
    for (int i = 0; i < guide->ground->mover_count; i++) {
        const RhSmMover *mover = &yard->movers[i];
        const RhSmCut west = mover->beside[RH_SM_WEST];
        const RhSmCut beside =
            (RhSmCut)mover->beside[RH_SM_EAST] << 8 * rh_sm_cut_length(west) | west;

        if (beside) {
            guess_square(&look, mover->square, beside);
            cars |= RH_SM_BIT(mover->square);
        }
    }
    for (int i = 0; i < guide->ground->mover_count; i++) {
        const RhSmSquares arrived = guide->departures[i].first ? 0 : RH_SM_BIT(RH_SM_OFFICE_SQUARE);

        if (guess_mover(&look, i, cars | trains | arrived))
            trains &= ~RH_SM_BIT(yard->movers[i].square);
    }
    look.guess.promise += PRESENT * (look.guess.score - look.guess.promise);
    look.guess.score += DETAIL * 2 * (float)moves_left;
    return look.guess;
}
