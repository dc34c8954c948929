/* The switching search's own small model of an Office Area, against the rules. */
#include "trials.h"

#include "games/station-master/bots/yard.h"
#include "games/station-master/rules/routes.h"

typedef struct {
    RhRng rng;
    int trips;
    int couplings;
} Walker;

static void assert_same(const RhSmYard *a, const RhSmYard *b, int movers)
{
    g_assert_cmphex(a->with_cars, ==, b->with_cars);
    g_assert_cmphex(a->with_train, ==, b->with_train);
    g_assert_cmpmem(a->standing, sizeof a->standing, b->standing, sizeof b->standing);
    for (int i = 0; i < movers; i++) {
        g_assert_cmpint(a->movers[i].square, ==, b->movers[i].square);
        for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
            g_assert_cmphex(a->movers[i].cars[side], ==, b->movers[i].cars[side]);
            g_assert_cmphex(a->movers[i].beside[side], ==, b->movers[i].beside[side]);
        }
    }
}

/* Makes a trip, with a drop if there is room, in both the model and the rules. */
static void check_trip(const RhSmGround *ground, RhSmYard yard, RhSmTrip trip, Walker *walker)
{
    const RhSmSide side = rh_rng_below(&walker->rng, 2);
    RhSmMover *mover = &yard.movers[trip.mover];
    RhSmState state = *ground->view;
    RhSmLine line = {0};
    RhSmGround ground_after;
    RhSmYard yard_after;

    walker->trips++;
    walker->couplings += (trip.route & yard.with_cars) != 0;
    rh_sm_yard_move(&yard, &trip);

    const int most = MIN(rh_sm_cut_length(mover->cars[side]), ground->room[trip.square]);

    trip.drops[side] = (guint8)rh_rng_below(&walker->rng, (guint32)most + 1);
    rh_sm_yard_drop(mover, side, trip.drops[side]);
    rh_sm_trip_actions(ground, &trip, &line);
    rh_sm_trial_play(&state, &(RhActions){.items = line.actions, .len = (guint)line.len});
    rh_sm_yard_read(&state, state.seat, &ground_after, &yard_after);
    assert_same(&yard, &yard_after, ground->mover_count);
}

static void check_position(const RhSmState *state, void *data)
{
    RhSmGround ground;
    RhSmYard yard;
    RhSmTrip trips[RH_SM_MAX_TRIPS];

    if (state->phase != RH_SM_PHASE_SWITCH || state->turn.moves == 0)
        return;
    rh_sm_yard_read(state, state->seat, &ground, &yard);
    for (int mover = 0; mover < ground.mover_count; mover++) {
        const int count = rh_sm_yard_trips(&ground, &yard, mover, trips);
        RhSmSquares reached = 0;

        for (int i = 0; i < count; i++) {
            reached |= RH_SM_BIT(trips[i].square);
            check_trip(&ground, yard, trips[i], data);
        }
        g_assert_cmphex(reached, ==, rh_sm_reachable(state, ground.trains[mover]));
    }
}

static void test_agrees_with_the_rules(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    Walker walker = {rh_rng_seeded(1)};

    for (guint64 seed = 1; seed <= 30; seed++)
        rh_sm_trial_wander(setup, seed, 4, check_position, &walker);
    g_assert_cmpint(walker.trips, >, 10000);
    g_assert_cmpint(walker.couplings, >, 2000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/yard/agrees-with-the-rules", test_agrees_with_the_rules);
    return g_test_run();
}
