#include "control/station-master/ways.h"

#include "games/station-master/rules/routes.h"

/* Full yards have thousands of positions. The nearest are enough, and are found at once. */
enum { MAX_STOPS = 600, MAX_ROUTES = 32 };

/* A position that the train can stop in. */
typedef struct {
    RhSmWay way;
    int distance; /* in squares */
} Stop;

static gboolean same_outcome(const RhSmTrain *a, const RhSmTrain *b)
{
    return a->square == b->square && a->car_count == b->car_count && a->cars_west == b->cars_west &&
           memcmp(a->cars, b->cars, a->car_count * sizeof(RhSmCar)) == 0;
}

/* Keeps one stop for each outcome: the one with the fewest Moves, and then the shortest run. A
 * single Move stays the one that the rules prefer. */
static void add_stop(GArray *stops, const Stop *stop)
{
    for (guint i = 0; i < stops->len; i++) {
        Stop *known = &g_array_index(stops, Stop, i);

        if (!same_outcome(&known->way.train, &stop->way.train))
            continue;
        if (stop->way.move_count > 1 && known->way.move_count == stop->way.move_count &&
            stop->distance < known->distance)
            *known = *stop;
        return;
    }
    g_array_append_val(stops, *stop);
}

static void extend(GArray *stops, Stop from, const RhSmState *view, int moves)
{
    const int id = from.way.train.id;
    RhSmState here, there;

    rh_sm_copy(&here, view);
    here.turn.moves = (guint8)moves;
    for (int i = 0; i < from.way.move_count; i++)
        rh_sm_apply(&here, &from.way.moves[i], NULL);

    const RhSmTrain *train = rh_sm_train(&here, id);

    for (RhSmSquares left = rh_sm_reachable(&here, train); left;) {
        const int square = rh_sm_pop(&left);
        RhSmRoute routes[MAX_ROUTES];
        const int count = rh_sm_route_list(&here, train, square, routes, MAX_ROUTES);

        for (const RhSmRoute *route = routes; route < routes + count; route++) {
            const RhAction move = rh_sm_move_via(id, square, route->via);
            Stop stop = from;

            /* A lesson may forbid what the track allows. */
            if (here.rules->scenario && !rh_sm_check(&here, &move, NULL))
                continue;
            rh_sm_copy(&there, &here);
            rh_sm_apply(&there, &move, NULL);
            stop.way.moves[stop.way.move_count++] = move;
            for (int i = 0; i < route->car_count; i++)
                stop.way.cars[stop.way.car_count++] = route->cars[i];
            stop.way.train = *rh_sm_train(&there, id);
            stop.distance += route->length;
            add_stop(stops, &stop);
        }
    }
}

/* The sort is stable, so single Moves stay in the rules' order. */
static int compare_stops(gconstpointer a, gconstpointer b)
{
    const Stop *first = a, *second = b;

    if (first->way.move_count != second->way.move_count)
        return first->way.move_count - second->way.move_count;
    if (first->way.car_count != second->way.car_count)
        return first->way.car_count - second->way.car_count;
    return first->way.move_count > 1 ? first->distance - second->distance : 0;
}

static gboolean is_worth_offering(const RhSmWays *ways, const RhSmWay *way)
{
    if (ways->count == 0 || ways->count == RH_SM_MAX_WAYS)
        return ways->count == 0;
    return way->move_count == ways->ways[0].move_count ||
           way->car_count < MIN(ways->ways[0].car_count, ways->ways[ways->count - 1].car_count);
}

void rh_sm_find_ways(const RhSmState *view, int train, int moves, RhSmWays reach[RH_SM_SQUARES])
{
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    const Stop start = {.way.train = *rh_sm_train(view, train)};

    g_array_append_val(stops, start);
    for (guint i = 0; i < stops->len && stops->len < MAX_STOPS; i++) {
        if (g_array_index(stops, Stop, i).way.move_count < MIN(moves, RH_SM_MAX_WAY_MOVES))
            extend(stops, g_array_index(stops, Stop, i), view, moves);
    }
    g_array_sort(stops, compare_stops);
    for (int square = 0; square < RH_SM_SQUARES; square++)
        reach[square].count = 0;
    for (guint i = 0; i < stops->len; i++) {
        const RhSmWay *way = &g_array_index(stops, Stop, i).way;
        RhSmWays *ways = &reach[way->train.square];

        if (way->train.square != start.way.train.square && is_worth_offering(ways, way))
            ways->ways[ways->count++] = *way;
    }
}
