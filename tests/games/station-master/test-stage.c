/* The phases of a Stage after Local Ops, and the end of the game. */
#include "fixture.h"
#include "games/station-master/rules/mainline.h"

#define RUN "; phase call"

static void test_reasons_for_staying(void)
{
    static const struct {
        const char *position;
        RhSmStop stop;
    } cases[] = {
        {"train 4 D3 b E c; cars E3 b" RUN, RH_SM_STOP_ENGINE},
        {"train 4 D3 b E; cars E3 b" RUN, RH_SM_STOP_CARS},
        {"train 4 D3 c c c E" RUN, RH_SM_STOP_CARS},
        {"train 4 D3 c E; cars E3 b; train 9 @5 E" RUN, RH_SM_STOP_ROUTE},
        {"train 4 E4 E" RUN, RH_SM_STOP_ROUTE},
        {"build sawmill D2; cars D2 b; step D2 1; train 4 C2 E" RUN, RH_SM_STOP_ROUTE},
        {"train 4 D3 c E; train 9 @5 E" RUN, RH_SM_STOP_OPPOSING},
        {"train 4 D3 c E; train 10 @4 E" RUN, RH_SM_STOP_BLOCK},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_new(NULL, cases[i].position);
        const RhSmEvent *first = &g_array_index(table->events, RhSmEvent, 0);

        g_assert_cmpint(first->type, ==, RH_SM_EV_WAITED);
        g_assert_cmpint(first->reason, ==, cases[i].stop);
    }
}

static void test_haul_and_bonus(void)
{
    g_autoptr(Table) on_time = table_new(NULL, "train 12 D3 B* h* C* E; time 5" RUN);
    g_autoptr(Table) late = table_new(NULL, "train 12 D3 B* h* T E; time 6" RUN);
    g_autoptr(Table) second = table_new("seats=2", "seat 1; train 12 D3 E; time 9" RUN);
    g_autoptr(Table) first = table_new("seats=2", "seat 1; train 11 D3 E; time 9" RUN);

    assert_revenue(on_time, 0, 4 + 2 + 1);
    assert_shows(on_time, "train 12 @5 B h C E");
    assert_revenue(late, 0, 4 + 2);
    assert_revenue(second, 1, 1);
    assert_revenue(first, 1, 0);
}

static void test_arrivals(void)
{
    g_autoptr(Table) two = table_new(NULL, "train 8 @2 E; train 7 @4 E" RUN);
    g_autoptr(Table) wreck =
        table_new(NULL, "train 7 @4 E h; train 8 @2 E; cars G3 b t; cars E3 r" RUN);

    assert_shows(two, "train 7 D3; train 8 @2");
    assert_shows(wreck, "cars G3; cars E3 r; train 8 @2");
    assert_revenue(wreck, 0, -5);
    g_assert_cmpmem(wreck->state.classification, RH_SM_CAR_TYPES, ((guint8[]){1, 1, 1, 0, 0}),
                    RH_SM_CAR_TYPES);
}

static void test_clearance(void)
{
    const char *position = "train 6 @0 E; train 10 @2 E; seat 0; train 7 @4 E" RUN;
    g_autoptr(Table) denied = table_new("seats=2", position);
    g_autoptr(Table) granted = table_new("seats=2", position);

    table_play(denied, "deny");
    assert_shows(denied, "train 6 @0");
    table_play(granted, "grant");
    assert_shows(granted, "train 6 @1; train 10 @2; train 7 D3");
    table_play(granted, "agent; end");
    /* The seat that granted pays, whoever wears the Fedora by now. */
    granted->state.superintendent = 1;
    granted->state.seat = 0;
    table_play(granted, "agent; end");
    g_assert_nonnull(table_last(granted, RH_SM_EV_REAR_ENDED));
    assert_revenue(granted, 1, 0);
    g_assert_cmpint(granted->state.offices[0].tally.collisions[RH_SM_HIT_REAR], ==, 1);
}

static void test_make_up(void)
{
    g_autoptr(Table) table = table_new("seats=2", "book 5 1" RUN);

    assert_refused(table, "place hopper empty", "CAR_NOT_ALLOWED");
    table_play(table, "pass");
    g_assert_cmpint(table->state.seat, ==, 1);
    table_play(table, "place boxcar loaded; place reefer empty; pass");
    assert_shows(table, "phase make_up");
    table_play(table, "pass");
    assert_shows(table, "train 5 @7 E B r; time 2");
}

static void test_make_up_from_a_bare_yard(void)
{
    g_autoptr(Table) table = table_new(NULL, "cars D2 c c c; cars C2 c c; book 2 1" RUN);

    table_play(table, "place coach empty");
    assert_shows(table, "train 2 @2 c E; time 2");
}

static void test_waiting_for_a_tray(void)
{
    g_autoptr(Table) table = table_new(
        NULL, "train 1 C4 E; train 3 C2 b E; train 5 D2 b E; train 10 @5 E; book 8 1" RUN);

    g_assert_nonnull(table_last(table, RH_SM_EV_NO_TRAY));
    table_play(table, "agent; end");
    assert_shows(table, "phase make_up; turn 8; time 2");
    g_assert_cmpint(rh_sm_train(&table->state, rh_sm_train_id(8, FALSE))->called, ==, 1);
    g_assert_cmpint(table->state.tray_waits, ==, 1);
}

static void test_yard_returns_each_day(void)
{
    g_autoptr(Table) noon = table_new(NULL, "train 8 @5 t E; time 11" RUN);

    g_assert_cmpint(noon->state.yard[RH_SM_TANK], ==, 2);
    table_play(noon, "agent; end");
    g_assert_cmpint(noon->state.yard[RH_SM_TANK], ==, 3);
}

static void test_shipper(void)
{
    g_autoptr(Table) table = table_new(NULL, TOWN "cars B4 B b" RUN);

    table_play(table, "work B4; work B4");
    assert_shows(table, "loads B4 1");
    assert_refused(table, "work B4", "CREW_SPENT");
    assert_refused(table, "work F4", "NO_CAR");
    table_play(table, "end; agent; end; work B4; work B4");
    assert_shows(table, "cars B4 B B*");
    assert_revenue(table, 0, 1);
}

static void test_receiver(void)
{
    g_autoptr(Table) table = table_new(NULL, "build power-plant F4; loads F4 1; cars F4 H H" RUN);

    table_play(table, "work F4; work F4; work F4; work F4");
    assert_shows(table, "cars F4 h* H; loads F4 2");
    assert_refused(table, "work F4", "NO_LABORERS_LEFT");
    table_play(table, "end; switch; end");
    assert_shows(table, "phase choose; time 3");
    table_play(table, "agent; clear F4; end");
    assert_legal(table, "work F4");
}

static void test_work_that_cannot_start(void)
{
    g_autoptr(Table) table = table_new(
        NULL, TOWN "build cannery D2; loads D2 0; cars D2 b; cars F4 B*; train 7 B4 E; cars B4 b; "
                   "phase work");

    assert_refused(table, "work B4", "TRACK_OCCUPIED");
    assert_refused(table, "work D2", "BOX_NOT_READY");
    assert_refused(table, "work F4", "NO_CAR");
    assert_refused(table, "work E3", "NOT_A_FACILITY");
}

static void test_porters(void)
{
    g_autoptr(Table) table = table_new(NULL, "train 4 @2 C C E" RUN);

    assert_refused(table, "board", "NO_COACH");
    table_play(table, "detrain");
    assert_refused(table, "detrain", "BOX_NOT_READY");
    table_play(table, "board");
    assert_shows(table, "train 4 D3 C* C E");
    assert_revenue(table, 0, 2);
    assert_refused(table, "board", "NO_PORTERS_LEFT");
}

static void test_fedora(void)
{
    g_autoptr(Table) table = table_new("seats=3", "time 2" RUN);

    g_assert_cmpint(table->state.seat, ==, 0);
    table_play(table, "agent; end; agent; end; agent; end");
    assert_shows(table, "time 4");
    g_assert_cmpint(table->state.superintendent, ==, 1);
    table_play(table, "agent; end; agent; end");
    g_assert_cmpint(table->state.seat, ==, 0);
}

static void test_winners(void)
{
    static const struct {
        const char *settings;
        int revenue[RH_SM_MAX_SEATS];
        guint winners;
        int rank;
    } cases[] = {
        {"days=3", {53}, 0, 0},
        {"days=3", {54}, 1, 1},
        {"days=3", {-9}, 0, 0},
        {"days=1", {36}, 1, 3},
        {"days=1 mode=competitive", {17}, 0, 0},
        {"days=2 seats=2", {71, 0}, 0, 0},
        {"days=2 seats=2", {73, -1}, 3, 1},
        {"days=1 seats=4 mode=competitive", {3, 5, -2, 5}, 0xa, 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_deal(1, cases[i].settings);

        for (int seat = 0; seat < RH_SM_MAX_SEATS; seat++)
            table->state.offices[seat].revenue = cases[i].revenue[seat];
        g_assert_cmpuint(rh_sm_winners(&table->state), ==, 0);
        table->state.phase = RH_SM_PHASE_OVER;
        g_assert_cmpuint(rh_sm_winners(&table->state), ==, cases[i].winners);
        g_assert_cmpint(rh_sm_rank(&table->state, RH_NO_SEAT), ==, cases[i].rank);
    }
}

static void test_collision_floor(void)
{
    const char *position = "train 8 @2 E; cars A3 b; train 9 @9 E; phase agent";
    g_autoptr(Table) rivals = table_new("seats=2 mode=competitive", position);
    g_autoptr(Table) partners = table_new("seats=2", position);
    Table *const tables[] = {rivals, partners};

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        RhSmState *state = &tables[i]->state;

        state->collisions = 2;
        state->offices[0].revenue = state->offices[0].tally.revenue[RH_SM_SOURCE_HAUL] = 50;
        state->offices[0].tally.collisions[RH_SM_HIT_CARS] = 1;
        state->offices[1].tally.collisions[RH_SM_HIT_CARS] = 1;
        table_play(tables[i], "end; agent; end");
    }
    assert_shows(rivals, "phase over; train 9 @9");
    g_assert_cmpuint(rh_sm_winners(&rivals->state), ==, 1 << 1);
    assert_shows(partners, "phase choose; train 9 @8");
}

static void test_random_games_keep_their_books(void)
{
    RhRng rng = rh_rng_seeded(5);

    for (int game = 0; game < 80; game++) {
        const int seats = game % RH_SM_MAX_SEATS + 1;
        g_autofree char *settings =
            g_strdup_printf("seats=%d mode=%s", seats, game & 4 ? "competitive" : "co-op");
        g_autoptr(Table) table = table_deal(game, settings);
        const RhSmState *state = &table->state;

        while (table_play_any(table, &rng))
            continue;
        g_assert_cmpstr(rh_sm_game.audit((const RhState *)state), ==, NULL);
        if (state->rules->competitive && state->collisions > seats)
            g_assert_cmpint(state->ending, ==, RH_SM_ENDING_FLOOR);
        else
            g_assert_cmpint(state->time, ==, 36);
        for (int seat = 0; seat < seats; seat++) {
            RhCounters counters = {0};
            double score = 0;

            rh_sm_game.count((const RhState *)state, seat, &counters);
            for (guint i = 0; i < counters.len; i++)
                score += g_str_equal(counters.items[i].group, RH_COUNTERS_SCORE)
                             ? counters.items[i].value
                             : 0;
            assert_revenue(table, seat, (int)score);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/stage/reasons-for-staying", test_reasons_for_staying);
    g_test_add_func("/station-master/stage/haul-and-bonus", test_haul_and_bonus);
    g_test_add_func("/station-master/stage/arrivals", test_arrivals);
    g_test_add_func("/station-master/stage/clearance", test_clearance);
    g_test_add_func("/station-master/stage/make-up", test_make_up);
    g_test_add_func("/station-master/stage/make-up-from-a-bare-yard",
                    test_make_up_from_a_bare_yard);
    g_test_add_func("/station-master/stage/waiting-for-a-tray", test_waiting_for_a_tray);
    g_test_add_func("/station-master/stage/yard-returns-each-day", test_yard_returns_each_day);
    g_test_add_func("/station-master/stage/shipper", test_shipper);
    g_test_add_func("/station-master/stage/receiver", test_receiver);
    g_test_add_func("/station-master/stage/work-that-cannot-start", test_work_that_cannot_start);
    g_test_add_func("/station-master/stage/porters", test_porters);
    g_test_add_func("/station-master/stage/fedora", test_fedora);
    g_test_add_func("/station-master/stage/winners", test_winners);
    g_test_add_func("/station-master/stage/collision-floor", test_collision_floor);
    g_test_add_func("/station-master/stage/random-games-keep-their-books",
                    test_random_games_keep_their_books);
    return g_test_run();
}
