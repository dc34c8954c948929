/* A* over where the trains and cars are. A Move costs one, and a drop nothing. */
#include "games/station-master/levels/solver.h"

#include "games/station-master/rules/routes.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"

enum {
    USUAL_BUDGET = 600000,
    MAX_ROUTES = 16,
    POLL_EVERY = 512,
    /* A packed position is a string, so each of its bytes is raised by one. */
    PACKED_SIZE =
        RH_SM_MAX_TRAYS * (3 + RH_SM_MAX_CARS) + RH_SM_SQUARES * (3 + RH_SM_MAX_STANDING) + 1,
};

typedef struct Node Node;

struct Node {
    const Node *parent;
    RhAction action; /* that led here */
    int moves;
    gboolean expanded;
    char packed[];
};

typedef struct {
    const RhSmState *start;
    RhSmProof *proof;
    GHashTable *nodes; /* by `packed` */
    /* The nodes to expand, by the fewest Moves that a line through them could take. */
    GPtrArray *open[RH_SM_MAX_FIGURE + 2]; /* by Moves; NULL ends them */
    RhActions legal;
} Solver;

static char *pack_cars(char *at, int square, const RhSmCar *cars, int count, int west)
{
    *at++ = (char)(square + 1);
    *at++ = (char)(count + 1);
    *at++ = (char)(west + 1);
    for (int i = 0; i < count; i++)
        *at++ = (char)((cars[i] & RH_SM_CAR_LOOK) + 1);
    return at;
}

static gsize pack(const RhSmState *state, char *packed)
{
    const RhSmOffice *office = &state->offices[0];
    char *at = packed;

    for (const RhSmTrain *train = state->trains; train < state->trains + state->train_count;
         train++) {
        if (rh_sm_train_seat(train) == 0)
            at = pack_cars(at, train->square, train->cars, train->car_count, train->cars_west);
    }
    for (RhSmSquares left = office->with_cars; left;) {
        const int index = rh_sm_pop(&left);
        const RhSmSquare *square = &office->squares[index];

        at = pack_cars(at, index, square->cars, square->car_count, square->cars_west);
    }
    *at++ = '\0';
    return at - packed;
}

static const char *unpack_cars(const char *at, RhSmCar *cars, guint8 *count, guint8 *west)
{
    *count = at[1] - 1;
    *west = at[2] - 1;
    for (int i = 0; i < *count; i++)
        cars[i] = at[3 + i] - 1;
    return at + 3 + *count;
}

static void unpack(const Solver *solver, const Node *node, RhSmState *state)
{
    RhSmOffice *office = &state->offices[0];
    const char *at = node->packed;

    rh_sm_copy(state, solver->start);
    state->turn.moves -= node->moves;
    for (RhSmSquares left = office->with_cars | office->with_train; left;) {
        RhSmSquare *square = &office->squares[rh_sm_pop(&left)];

        square->car_count = square->cars_west = square->train = 0;
    }
    office->with_cars = office->with_train = 0;
    for (RhSmTrain *train = state->trains; train < state->trains + state->train_count; train++) {
        if (rh_sm_train_seat(train) != 0)
            continue;
        train->square = at[0] - 1;
        office->squares[train->square].train = train->id;
        office->with_train |= RH_SM_BIT(train->square);
        at = unpack_cars(at, train->cars, &train->car_count, &train->cars_west);
    }
    while (*at) {
        RhSmSquare *square = &office->squares[at[0] - 1];

        office->with_cars |= RH_SM_BIT(at[0] - 1);
        at = unpack_cars(at, square->cars, &square->car_count, &square->cars_west);
    }
}

static void reach(Solver *solver, const RhSmState *state, const Node *parent, RhAction action)
{
    const int moves = solver->start->turn.moves - state->turn.moves;
    const int least =
        moves + (solver->proof->blind ? 0 : rh_sm_clauses_distance(state, solver->proof->goal));
    char packed[PACKED_SIZE];
    const gsize size = pack(state, packed);
    Node *node = g_hash_table_lookup(solver->nodes, packed);

    if (least > solver->start->turn.moves || (node && node->moves <= moves))
        return;
    if (!node) {
        node = g_malloc0(sizeof *node + size);
        memcpy(node->packed, packed, size);
        g_hash_table_insert(solver->nodes, node->packed, node);
    }
    node->parent = parent;
    node->action = action;
    node->moves = moves;
    g_ptr_array_add(solver->open[least], node);
}

static void try_action(Solver *solver, const RhSmState *state, const Node *node, RhAction action)
{
    RhSmState next;

    rh_sm_copy(&next, state);
    rh_sm_apply(&next, &action, NULL);
    reach(solver, &next, node, action);
}

static void expand(Solver *solver, const RhSmState *state, const Node *node)
{
    solver->legal.len = 0;
    rh_sm_legal(state, &solver->legal);
    for (guint i = 0; i < solver->legal.len; i++) {
        RhAction action = solver->legal.items[i];
        RhSmRoute routes[MAX_ROUTES];

        if (action.verb == RH_SM_DO_DROP)
            try_action(solver, state, node, action);
        if (action.verb != RH_SM_DO_MOVE)
            continue;

        const int count = rh_sm_route_list(state, rh_sm_train(state, action.arg[0]), action.arg[1],
                                           routes, MAX_ROUTES);

        for (int route = 0; route < count; route++) {
            action.mask = routes[route].via;
            try_action(solver, state, node, action);
        }
    }
}

static void add_line(const Node *node, RhActions *line)
{
    if (!node->parent)
        return;
    add_line(node->parent, line);
    rh_actions_add(line, node->action);
}

static RhVerdict run(Solver *solver, const RhSearch *search, RhActions *line)
{
    const guint64 budget = search->budget ? search->budget : USUAL_BUDGET;
    RhSmProof *proof = solver->proof;
    RhSmState state;

    reach(solver, solver->start, NULL, (RhAction){0});
    for (GPtrArray **open = solver->open; *open; open++) {
        for (guint i = 0; i < (*open)->len; i++) {
            Node *node = (*open)->pdata[i];

            if (node->expanded)
                continue;
            node->expanded = TRUE;
            unpack(solver, node, &state);
            if (rh_sm_clauses_hold(&state, proof->goal)) {
                proof->moves = node->moves;
                add_line(node, line);
                return RH_VERDICT_WINNABLE;
            }
            if (++proof->nodes > budget ||
                (proof->nodes % POLL_EVERY == 0 && rh_search_stopped(search)))
                return RH_VERDICT_UNKNOWN;
            expand(solver, &state, node);
        }
    }
    return RH_VERDICT_UNWINNABLE;
}

RhVerdict rh_sm_solve_switching(const RhSmState *view, RhSmProof *proof, const RhSearch *search,
                                RhActions *line)
{
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    RhSmRules plain = *view->rules;
    RhSmState start = *view;
    Solver solver = {&start, proof, nodes};

    plain.scenario = NULL;
    start.rules = &plain;
    proof->nodes = 0;
    for (int least = 0; least <= start.turn.moves; least++)
        solver.open[least] = g_ptr_array_new();

    const RhVerdict verdict = run(&solver, search, line);

    for (GPtrArray **open = solver.open; *open; open++)
        g_ptr_array_unref(*open);
    rh_actions_clear(&solver.legal);
    return verdict;
}
