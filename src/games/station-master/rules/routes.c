#include "games/station-master/rules/routes.h"

#define COLUMN_A G_GUINT64_CONSTANT(0x10204081)
#define COLUMN_G (COLUMN_A << (RH_SM_COLUMNS - 1))

/* The squares across one port from each of these. */
static inline RhSmSquares across(RhSmSquares squares, RhSmPort port)
{
    static const int offsets[RH_SM_PORTS] = {
        -RH_SM_COLUMNS - 1, -1, RH_SM_COLUMNS - 1, -RH_SM_COLUMNS + 1, 1, RH_SM_COLUMNS + 1,
    };
    const RhSmSquares inner = squares & ~(port < RH_SM_PORT_NE ? COLUMN_A : COLUMN_G);

    return offsets[port] < 0 ? inner >> -offsets[port] : inner << offsets[port];
}

static inline RhSmSquares through(const RhSmOffice *office, RhSmSquares from, RhSmPort port)
{
    return across(from & office->ports[port], port) & office->ports[RH_SM_PORTS - 1 - port];
}

static inline RhSmSquares next_squares(const RhSmOffice *office, RhSmSquares from, RhSmSide heading)
{
    if (heading == RH_SM_WEST)
        return through(office, from, RH_SM_PORT_NW) | through(office, from, RH_SM_PORT_W) |
               through(office, from, RH_SM_PORT_SW);
    return through(office, from, RH_SM_PORT_NE) | through(office, from, RH_SM_PORT_E) |
           through(office, from, RH_SM_PORT_SE);
}

RhSmSquares rh_sm_next_squares(const RhSmOffice *office, RhSmSquares from, RhSmSide heading)
{
    return next_squares(office, from, heading);
}

RhSmSquares rh_sm_port_meets(const RhSmOffice *office, RhSmPort port)
{
    const RhSmPort facing = RH_SM_PORTS - 1 - port;

    return across(office->ports[facing], facing) & RH_SM_ALL_SQUARES;
}

/* Every square that can be entered from `start`, one way, without leaving `open`. */
static RhSmSquares flood(const RhSmOffice *office, int start, RhSmSide heading, RhSmSquares open)
{
    RhSmSquares reached = 0;

    for (RhSmSquares front = RH_SM_BIT(start); front; reached |= front)
        front = next_squares(office, front, heading) & open;
    return reached;
}

static const RhSmOffice *office_of(const RhSmState *view, const RhSmTrain *train)
{
    return &view->offices[rh_sm_train_seat(train)];
}

static RhSmSquares open_squares(const RhSmOffice *office)
{
    return ~(office->with_train | office->locked);
}

static RhSmSquares stopping_places(const RhSmOffice *office)
{
    return office->rail & ~office->locked;
}

/* The room in a train's tray once it has left its own square this way. May be below 0. */
static int room_on_leaving(const RhSmState *view, const RhSmTrain *train, RhSmSide heading)
{
    return view->rules->tray_slots - train->car_count -
           rh_sm_cars_beside_train(&office_of(view, train)->squares[train->square], heading);
}

static RhSmSquares reach(const RhSmOffice *office, int start, RhSmSide heading, int room)
{
    if (room < 0)
        return 0;

    RhSmSquares reached =
        RH_SM_BIT(start) | flood(office, start, heading, open_squares(office) & ~office->with_cars);
    RhSmSquares with_cars =
        next_squares(office, reached, heading) & open_squares(office) & office->with_cars;

    while (with_cars) {
        const int square = rh_sm_pop(&with_cars);

        reached |= reach(office, square, heading, room - office->squares[square].car_count);
    }
    return reached;
}

RhSmSquares rh_sm_reachable(const RhSmState *view, const RhSmTrain *train)
{
    const RhSmOffice *office = office_of(view, train);
    RhSmSquares reached = 0;

    for (RhSmSide heading = RH_SM_WEST; heading <= RH_SM_EAST; heading++)
        reached |= reach(office, train->square, heading, room_on_leaving(view, train, heading));
    return reached & stopping_places(office) & ~office->with_train;
}

/* Adds the `count` cars at the far end of a square, as a train heading this way meets them. */
static void meet_cars(RhSmRoute *route, const RhSmSquare *square, int count)
{
    for (int i = count; i > 0; i--)
        route->cars[route->car_count++] =
            square->cars[route->heading == RH_SM_EAST ? square->car_count - i : i - 1];
}

static RhSmSide heading_to(int from, int to)
{
    return rh_sm_column(to) > rh_sm_column(from) ? RH_SM_EAST : RH_SM_WEST;
}

gboolean rh_sm_route_trace(const RhSmState *view, const RhSmTrain *train, RhSmRoute *route)
{
    const RhSmOffice *office = office_of(view, train);
    int at = train->square;

    route->heading = heading_to(at, route->squares[0]);
    route->car_count = 0;

    int room = room_on_leaving(view, train, route->heading);

    if (room < 0)
        return FALSE;
    meet_cars(route, &office->squares[at],
              rh_sm_cars_beside_train(&office->squares[at], route->heading));
    for (int i = 0; i < route->length; i++) {
        const RhSmSquares next = next_squares(office, RH_SM_BIT(at), route->heading);

        at = route->squares[i];
        if (!rh_sm_is_square(at) || !rh_sm_has(next & open_squares(office), at))
            return FALSE;
        room -= office->squares[at].car_count;
        if (room < 0)
            return FALSE;
        meet_cars(route, &office->squares[at], office->squares[at].car_count);
    }
    return rh_sm_has(stopping_places(office), at);
}

/* A search that keeps the best `capacity` routes to one square. */
typedef struct {
    const RhSmOffice *office;
    int goal;
    RhSmSquares open; /* squares that may be entered, and that lead to the goal */
    int room;         /* for cars */
    RhSmRoute path;
    RhSmRoute *found;
    int count;
    int capacity;
} Search;

/* Routes come northmost first, so one that couples as many cars goes after those already kept. */
static void keep_path(Search *search)
{
    int index = search->count;

    while (index > 0 && search->found[index - 1].car_count > search->path.car_count)
        index--;
    if (index == search->capacity)
        return;
    search->count = MIN(search->count + 1, search->capacity);
    for (int i = search->count - 1; i > index; i--)
        search->found[i] = search->found[i - 1];
    search->found[index] = search->path;
}

static void search_from(Search *search, int square)
{
    RhSmRoute *path = &search->path;

    if (square == search->goal) {
        keep_path(search);
        return;
    }
    for (RhSmSquares next =
             next_squares(search->office, RH_SM_BIT(square), path->heading) & search->open;
         next;) {
        const int entered = rh_sm_pop(&next);
        const RhSmSquare *there = &search->office->squares[entered];

        if (path->car_count + there->car_count > search->room)
            continue;
        path->squares[path->length++] = entered;
        meet_cars(path, there, there->car_count);
        search_from(search, entered);
        for (int i = 0; i < there->car_count; i++)
            path->cars[--path->car_count] = 0;
        path->squares[--path->length] = 0;
    }
}

static int search_routes(const RhSmState *view, const RhSmTrain *train, int goal, RhSmSquares open,
                         RhSmRoute *found, int capacity)
{
    const RhSmOffice *office = office_of(view, train);
    const RhSmSquare *start = &office->squares[train->square];
    const RhSmSide heading = heading_to(train->square, goal);
    Search search = {
        .office = office,
        .goal = goal,
        .open = open & (RH_SM_BIT(goal) | flood(office, goal, rh_sm_opposite(heading), open)),
        .room = view->rules->tray_slots - train->car_count,
        .path.heading = heading,
        .found = found,
        .capacity = capacity,
    };

    if (room_on_leaving(view, train, heading) < 0)
        return 0;
    meet_cars(&search.path, start, rh_sm_cars_beside_train(start, heading));
    search_from(&search, train->square);
    return search.count;
}

/* A route enters one square of each column that it comes to, so `via` closes the others. */
static RhSmSquares squares_left_by_via(int from, int to, RhSmSquares via)
{
    const int step = rh_sm_step(heading_to(from, to));
    RhSmSquares left = RH_SM_ALL_SQUARES;

    if (via & ~RH_SM_ALL_SQUARES)
        return 0;
    while (via) {
        const int square = rh_sm_pop(&via);
        const int column = rh_sm_column(square);

        if ((column - rh_sm_column(from)) * step <= 0 || (rh_sm_column(to) - column) * step < 0)
            return 0;
        left &= ~(COLUMN_A << column) | RH_SM_BIT(square);
    }
    return left;
}

RhSmRouteFault rh_sm_route_find(const RhSmState *view, const RhSmTrain *train, int square,
                                RhSmSquares via, RhSmRoute *route)
{
    const RhSmOffice *office = office_of(view, train);
    RhSmRoute unwanted;

    if (!rh_sm_is_square(square) || !rh_sm_has(stopping_places(office), square))
        return RH_SM_ROUTE_NOT_RAIL;
    if (rh_sm_has(office->with_train, square))
        return RH_SM_ROUTE_TAKEN;

    const RhSmSide heading = heading_to(train->square, square);
    const RhSmSquares allowed = squares_left_by_via(train->square, square, via);
    const RhSmSquares open = allowed & open_squares(office);

    if (!route)
        route = &unwanted;
    if (search_routes(view, train, square, open, route, 1)) {
        route->via = via;
        return RH_SM_ROUTE_OK;
    }
    if (rh_sm_has(flood(office, train->square, heading, open), square))
        return RH_SM_ROUTE_FULL;
    return rh_sm_has(flood(office, train->square, heading, allowed), square) ? RH_SM_ROUTE_BLOCKED
                                                                             : RH_SM_ROUTE_REVERSES;
}

static RhSmSquares least_via(const RhSmState *view, const RhSmTrain *train, const RhSmRoute *route)
{
    const int goal = route->squares[route->length - 1];
    RhSmSquares via = 0;

    for (int i = 0; i < route->length; i++)
        via |= RH_SM_BIT(route->squares[i]);
    for (int i = route->length - 1; i >= 0; i--) {
        const RhSmSquares fewer = via & ~RH_SM_BIT(route->squares[i]);
        RhSmRoute taken;

        if (rh_sm_route_find(view, train, goal, fewer, &taken) == RH_SM_ROUTE_OK &&
            memcmp(taken.squares, route->squares, sizeof taken.squares) == 0)
            via = fewer;
    }
    return via;
}

int rh_sm_route_list(const RhSmState *view, const RhSmTrain *train, int square, RhSmRoute *routes,
                     int capacity)
{
    if (capacity <= 0 || rh_sm_route_find(view, train, square, 0, NULL) != RH_SM_ROUTE_OK)
        return 0;

    const int count =
        search_routes(view, train, square, open_squares(office_of(view, train)), routes, capacity);

    for (int i = 1; i < count; i++)
        routes[i].via = least_via(view, train, &routes[i]);
    return count;
}

static gboolean has_cars_ahead(const RhSmOffice *office, const RhSmTrain *train)
{
    const RhSmSide heading = rh_sm_train_heading(train->id);

    return rh_sm_cars_beside_train(&office->squares[train->square], heading) > 0;
}

gboolean rh_sm_route_out(const RhSmState *view, const RhSmTrain *train, RhSmRoute *route)
{
    const RhSmOffice *office = office_of(view, train);
    const RhSmSide heading = rh_sm_train_heading(train->id);
    const RhSmSquares clear = open_squares(office) & ~office->with_cars;
    const int limit = rh_sm_limit(heading);

    if (has_cars_ahead(office, train))
        return FALSE;
    if (train->square == limit) {
        if (route)
            *route = (RhSmRoute){.heading = heading};
        return TRUE;
    }
    if (!rh_sm_has(flood(office, train->square, heading, clear), limit))
        return FALSE;
    return !route || search_routes(view, train, limit, clear, route, 1) > 0;
}

/* RH_SM_ALL_SQUARES stands for no route at all, being worse than any. */
static RhSmSquares fewest_obstacles(const RhSmOffice *office, int square, RhSmSide heading)
{
    const RhSmSquares obstacles = ~open_squares(office) | office->with_cars;
    RhSmSquares best = square == rh_sm_limit(heading) ? 0 : RH_SM_ALL_SQUARES;

    for (RhSmSquares next = next_squares(office, RH_SM_BIT(square), heading); next;) {
        const int entered = rh_sm_pop(&next);
        const RhSmSquares met =
            (obstacles & RH_SM_BIT(entered)) | fewest_obstacles(office, entered, heading);

        if (__builtin_popcountll(met) < __builtin_popcountll(best))
            best = met;
    }
    return best;
}

RhSmSquares rh_sm_route_out_obstacles(const RhSmState *view, const RhSmTrain *train)
{
    const RhSmOffice *office = office_of(view, train);
    const RhSmSquares met = fewest_obstacles(office, train->square, rh_sm_train_heading(train->id));

    if (met == RH_SM_ALL_SQUARES)
        return 0;
    return has_cars_ahead(office, train) ? met | RH_SM_BIT(train->square) : met;
}
