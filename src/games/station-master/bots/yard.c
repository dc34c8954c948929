#include "games/station-master/bots/yard.h"

#include "games/station-master/rules/routes.h"

G_STATIC_ASSERT(RH_SM_MAX_STANDING <= sizeof(guint32) && RH_SM_MAX_CARS <= sizeof(RhSmCut));

#define COLUMN_A G_GUINT64_CONSTANT(0x10204081)

/* Moves every car of `from`, the top first, to the top of `to`. */
static RhSmCut pile(RhSmCut to, RhSmCut from)
{
    for (; from; from >>= 8)
        to = to << 8 | (from & 0xff);
    return to;
}

static RhSmCut reversed(RhSmCut cut)
{
    return pile(0, cut);
}

/* The first car is on top. */
static RhSmCut cut_of(const RhSmCar *cars, int count)
{
    RhSmCut cut = 0;

    while (count > 0)
        cut = cut << 8 | RH_SM_CUT_MARK | (cars[--count] & RH_SM_CAR_LOOK);
    return cut;
}

static RhSmMover read_mover(const RhSmTrain *train, const RhSmSquare *at)
{
    return (RhSmMover){
        .cars = {cut_of(train->cars, train->cars_west),
                 reversed(cut_of(train->cars + train->cars_west,
                                 rh_sm_cars_beside_engine(train, RH_SM_EAST)))},
        .beside = {(guint32)reversed(cut_of(at->cars, at->cars_west)),
                   (guint32)cut_of(at->cars + at->cars_west,
                                   rh_sm_cars_beside_train(at, RH_SM_EAST))},
        .square = train->square,
    };
}

void rh_sm_yard_read(const RhSmState *view, int seat, RhSmGround *ground, RhSmYard *yard)
{
    const RhSmOffice *office = &view->offices[seat];

    *ground = (RhSmGround){.view = view, .office = office};
    *yard = (RhSmYard){.with_cars = office->with_cars, .with_train = office->with_train};
    for (RhSmSquares left = office->laid; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *at = &office->squares[square];

        for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++)
            ground->next[square][side] =
                rh_sm_next_squares(office, RH_SM_BIT(square), side) & ~office->locked;
        ground->room[square] = (guint8)rh_sm_square_room(view->rules, at);
        yard->standing[square] = (guint32)cut_of(at->cars, at->car_count);
    }
    for (int i = 0; i < view->train_count && ground->mover_count < RH_SM_MAX_MOVERS; i++) {
        const RhSmTrain *train = &view->trains[i];

        if (rh_sm_train_seat(train) != seat)
            continue;
        yard->movers[ground->mover_count] = read_mover(train, &office->squares[train->square]);
        yard->standing[train->square] = 0;
        yard->with_cars &= ~RH_SM_BIT(train->square);
        ground->trains[ground->mover_count++] = train;
    }
}

typedef struct {
    const RhSmGround *ground;
    const RhSmYard *yard;
    RhSmSide heading;
    int mover;
    int count;
    RhSmTrip *trips;
    RhSmSquares seen;
    RhSmSquares coupled[RH_SM_SQUARES]; /* on the last way found to each square of `seen` */
} Walk;

static void walk_on(Walk *walk, int from, RhSmSquares route, int slots)
{
    const RhSmYard *yard = walk->yard;

    for (RhSmSquares next = walk->ground->next[from][walk->heading] & ~yard->with_train; next;) {
        const int square = rh_sm_pop(&next);
        const RhSmSquares longer = route | RH_SM_BIT(square);
        const int slots_left = slots - rh_sm_cut_length(yard->standing[square]);

        if (slots_left < 0 || walk->count == RH_SM_MAX_TRIPS ||
            (rh_sm_has(walk->seen, square) && walk->coupled[square] == (longer & yard->with_cars)))
            continue;
        walk->seen |= RH_SM_BIT(square);
        walk->coupled[square] = longer & yard->with_cars;
        if (rh_sm_has(walk->ground->office->rail, square))
            walk->trips[walk->count++] = (RhSmTrip){longer, (guint8)walk->mover, (guint8)square};
        walk_on(walk, square, longer, slots_left);
    }
}

int rh_sm_yard_trips(const RhSmGround *ground, const RhSmYard *yard, int mover,
                     RhSmTrip trips[RH_SM_MAX_TRIPS])
{
    const RhSmMover *train = &yard->movers[mover];
    const int slots = ground->view->rules->tray_slots - rh_sm_cut_length(train->cars[RH_SM_WEST]) -
                      rh_sm_cut_length(train->cars[RH_SM_EAST]);
    Walk walk;

    walk.ground = ground;
    walk.yard = yard;
    walk.mover = mover;
    walk.count = 0;
    walk.trips = trips;
    walk.seen = 0;
    for (walk.heading = RH_SM_WEST; walk.heading <= RH_SM_EAST; walk.heading++)
        walk_on(&walk, train->square, 0, slots - rh_sm_cut_length(train->beside[walk.heading]));
    return walk.count;
}

void rh_sm_yard_move(RhSmYard *yard, const RhSmTrip *trip)
{
    RhSmMover *mover = &yard->movers[trip->mover];
    const int from = mover->square;
    const RhSmSide heading =
        rh_sm_column(trip->square) > rh_sm_column(from) ? RH_SM_EAST : RH_SM_WEST;
    const RhSmCut left = mover->beside[rh_sm_opposite(heading)];
    RhSmCut leading = pile(mover->cars[heading], mover->beside[heading]);

    for (int column = rh_sm_column(from); trip->route & yard->with_cars;) {
        column += rh_sm_step(heading);

        RhSmSquares met = trip->route & yard->with_cars & COLUMN_A << column;

        if (met) {
            yard->with_cars &= ~met;

            guint32 *cars = &yard->standing[rh_sm_pop(&met)];

            leading = pile(leading, heading == RH_SM_EAST ? *cars : reversed(*cars));
            *cars = 0;
        }
    }
    yard->standing[from] = (guint32)(heading == RH_SM_EAST ? reversed(left) : left);
    yard->with_cars |= left ? RH_SM_BIT(from) : 0;
    yard->with_train ^= RH_SM_BIT(from) | RH_SM_BIT(trip->square);
    mover->cars[heading] = leading;
    mover->beside[RH_SM_WEST] = mover->beside[RH_SM_EAST] = 0;
    mover->square = trip->square;
}

void rh_sm_yard_drop(RhSmMover *mover, RhSmSide side, int count)
{
    for (; count > 0; count--) {
        mover->beside[side] = mover->beside[side] << 8 | (guint32)(mover->cars[side] & 0xff);
        mover->cars[side] >>= 8;
    }
}

gboolean rh_sm_yard_way_out(const RhSmGround *ground, int square, RhSmSide heading,
                            RhSmSquares obstacles)
{
    RhSmSquares front = RH_SM_BIT(square);

    while (front && !rh_sm_has(front, rh_sm_limit(heading))) {
        RhSmSquares next = 0;

        while (front)
            next |= ground->next[rh_sm_pop(&front)][heading];
        front = next & ~obstacles;
    }
    return front != 0;
}

void rh_sm_trip_actions(const RhSmGround *ground, const RhSmTrip *trip, RhSmLine *line)
{
    const int id = ground->trains[trip->mover]->id;

    if (trip->route)
        rh_sm_line_add(line,
                       rh_sm_move_via(id, trip->square, trip->route & ~RH_SM_BIT(trip->square)));
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        if (trip->drops[side])
            rh_sm_line_add(line, RH_SM_ACTION(RH_SM_DO_DROP, id, side, trip->drops[side]));
    }
}

guint64 rh_sm_yard_hash_standing(const RhSmYard *yard)
{
    guint64 hash = rh_sm_hash_mix(1, yard->with_cars);

    for (RhSmSquares left = yard->with_cars; left;)
        hash = rh_sm_hash_mix(hash, yard->standing[rh_sm_pop(&left)]);
    return hash;
}

guint64 rh_sm_mover_hash(guint64 hash, const RhSmMover *mover)
{
    hash = rh_sm_hash_mix(hash, mover->cars[RH_SM_WEST] << 8 | (guint64)mover->square);
    hash = rh_sm_hash_mix(hash, mover->cars[RH_SM_EAST]);
    return rh_sm_hash_mix(hash,
                          (guint64)mover->beside[RH_SM_WEST] << 32 | mover->beside[RH_SM_EAST]);
}
