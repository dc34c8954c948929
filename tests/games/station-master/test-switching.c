/* The rulebook's worked examples, and its refusals of a Move. */
#include "fixture.h"

#define SWITCHING "; phase switch"

static void test_trailing_point(void)
{
    g_autoptr(Table) table = table_new(NULL, TOWN "train 8 D3 b h E" SWITCHING);

    table_play(table, "move 8 B4; drop 8 west 1");
    assert_shows(table, "train 8 B4 h E; ready 8");
    table_play(table, "end");
    assert_shows(table, "cars B4 b; train 8 @5 h E");
}

static void test_facing_point(void)
{
    g_autoptr(Table) table = table_new(NULL, TOWN "train 8 D3 B E" SWITCHING);

    table_play(table, "move 8 C3; drop 8 west 1; move 8 G3; move 8 A3");
    assert_shows(table, "train 8 A3 E; cars C3 B");
    table_play(table, "move 8 F4");
    assert_shows(table, "train 8 F4 E B");
    table_play(table, "drop 8 east 1; move 8 D3");
    assert_shows(table, "train 8 D3 E; cars F4 B");
    g_assert_cmpint(table->state.turn.moves, ==, 1);
}

static void test_no_reversal(void)
{
    g_autoptr(Table) table = table_new(NULL, TOWN "train 8 D3 E" SWITCHING);

    assert_refused(table, "move 8 D2", "WOULD_REVERSE");
    table_play(table, "move 8 G3; move 8 D2; move 8 A3; move 8 D2");
    assert_shows(table, "train 8 D2");
}

static void test_track_order(void)
{
    g_autoptr(Table) fits = table_new(NULL, "train 8 D3 b E; cars E3 h t; cars G3 r" SWITCHING);
    g_autoptr(Table) full = table_new(NULL, "train 8 D3 B b E; cars E3 h t; cars G3 r" SWITCHING);
    g_autoptr(Table) west = table_new(NULL, "train 8 D3 E; cars C3 h t; cars A3 r" SWITCHING);

    table_play(fits, "move 8 G3");
    assert_shows(fits, "train 8 G3 b E h t r; cars E3");
    assert_refused(full, "move 8 G3", "CONSIST_FULL");
    table_play(west, "move 8 A3");
    assert_shows(west, "train 8 A3 r h t E");
}

static void test_choice_of_route(void)
{
    static const struct {
        const char *cars, *move, *result;
    } cases[] = {
        {"cars D2 b; cars E3 h", "move 8 G3", "train 8 G3 E b"},
        {"cars D2 b; cars E3 h", "move 8 G3 via D3", "train 8 G3 E h"},
        {"cars D2 b t; cars E3 h", "move 8 G3", "train 8 G3 E h"},
        {"cars D2 b t; cars E3 h", "move 8 G3 via E2 C2", "train 8 G3 E b t"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *position = g_strconcat("train 8 A3 E; ", cases[i].cars, SWITCHING, NULL);
        g_autoptr(Table) table = table_new(NULL, position);

        table_play(table, cases[i].move);
        assert_shows(table, cases[i].result);
    }
}

static void test_meet(void)
{
    const char *position = TOWN "train 8 D3 E; train 7 @4 E" SWITCHING;
    g_autoptr(Table) stays = table_new(NULL, position);
    g_autoptr(Table) hides = table_new(NULL, position);

    table_play(stays, "end");
    g_assert_cmpint(stays->state.train_count, ==, 0);
    assert_revenue(stays, 0, -5);
    table_play(hides, "move 8 G3; move 8 D2; end");
    assert_shows(hides, "train 7 D3; train 8 @5; time 2");
    assert_revenue(hides, 0, 1);
}

static void test_refusals_in_order(void)
{
    g_autoptr(Table) table =
        table_new(NULL, TOWN "cars B4 b; step B4 1; lay A4 W-E; train 8 D3 b h t E; train 7 E4 E; "
                             "cars E3 r r" SWITCHING);

    assert_refused(table, "move 8 A1", "NOT_OPERATIONAL_RAIL");
    assert_refused(table, "move 8 B3", "NOT_OPERATIONAL_RAIL");
    assert_refused(table, "move 8 B4", "NOT_OPERATIONAL_RAIL");
    assert_refused(table, "move 8 D3", "TRACK_OCCUPIED");
    assert_refused(table, "move 8 E4", "TRACK_OCCUPIED");
    assert_refused(table, "move 7 G3", "WOULD_REVERSE");
    assert_refused(table, "move 8 F4", "TRACK_OCCUPIED");
    assert_refused(table, "move 8 A4", "TRACK_OCCUPIED");
    assert_refused(table, "move 8 G3", "CONSIST_FULL");
    assert_refused(table, "move 8 A3 via D2", "WOULD_REVERSE");
    assert_refused(table, "move 8 A3 via D3", "WOULD_REVERSE");
    assert_refused(table, "move 4 A3", "NO_SUCH_TRAIN");
    table_play(table, "move 8 C3; move 8 A3; move 8 C3; move 7 F4; move 7 E4; move 8 D3");
    assert_refused(table, "move 8 A1", "NO_MOVES_LEFT");
    assert_legal(table, "hold 8");
}

static void test_drops(void)
{
    g_autoptr(Table) table = table_new(NULL, "train 8 D3 b h E t r" SWITCHING);

    assert_refused(table, "drop 8 west 1", "NO_ROOM");
    table_play(table, "move 8 C4; drop 8 west 1");
    assert_refused(table, "drop 8 east 2", "NO_ROOM");
    assert_refused(table, "drop 8 west 2", "NO_SUCH_CARS");
    table_play(table, "drop 8 west 1; move 8 E3; drop 8 east 2; move 8 D3");
    assert_shows(table, "cars C4 b h; cars E3 t r; train 8 D3 E");
}

static void test_cars_on_own_square(void)
{
    g_autoptr(Table) table = table_new(NULL, "train 8 C3 b h E t" SWITCHING);

    table_play(table, "drop 8 west 2; drop 8 east 1; move 8 A3");
    assert_shows(table, "train 8 A3 b h E; cars C3 t");
}

static void test_hold(void)
{
    g_autoptr(Table) table = table_new(NULL, "train 8 D3 E" SWITCHING);

    table_play(table, "hold 8");
    assert_refused(table, "hold 8", "ALREADY_HELD");
    table_play(table, "end");
    assert_shows(table, "train 8 D3");
    table_play(table, "agent; end");
    assert_shows(table, "gone 8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/switching/trailing-point", test_trailing_point);
    g_test_add_func("/station-master/switching/facing-point", test_facing_point);
    g_test_add_func("/station-master/switching/no-reversal", test_no_reversal);
    g_test_add_func("/station-master/switching/track-order", test_track_order);
    g_test_add_func("/station-master/switching/choice-of-route", test_choice_of_route);
    g_test_add_func("/station-master/switching/meet", test_meet);
    g_test_add_func("/station-master/switching/refusals-in-order", test_refusals_in_order);
    g_test_add_func("/station-master/switching/drops", test_drops);
    g_test_add_func("/station-master/switching/cars-on-own-square", test_cars_on_own_square);
    g_test_add_func("/station-master/switching/hold", test_hold);
    return g_test_run();
}
