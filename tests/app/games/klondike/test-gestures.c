/* The pointer on Klondike's table, and the moves that follow by themselves. */
#include "app/games/klondike/seat.h"
#include "app/settings.h"
#include "games/klondike/klondike.h"
#include "log/head.h"
#include "support/support.h"

static RhKlSeat open_easy(const char *preferences)
{
    return rh_kl_seat_open(rh_kl_seat_easy_game(), preferences, 640, 480);
}

static int cards_up(const RhKlSeat *seat)
{
    return rh_kl_cards_up(&rh_kl_seat_view(seat)->position);
}

static void drag(const RhKlSeat *seat, const char *from, const char *to)
{
    rh_kl_seat_drag(seat, rh_kl_seat_find(seat, from), rh_kl_seat_find(seat, to));
}

static void test_double_click_is_one_move(gconstpointer preferences)
{
    g_auto(RhKlSeat) seat = open_easy(preferences);

    /* The two of spades, under the ace of diamonds, could now go up too. */
    drag(&seat, "card:AS", "foundation:S");

    const RhPoint ace = rh_kl_seat_find(&seat, "card:AD");

    rh_kl_seat_click(&seat, ace);
    rh_kl_seat_click(&seat, ace);
    g_assert_cmpint(cards_up(&seat), ==, 2);
    g_assert_cmpint(rh_kl_seat_view(&seat)->moves, ==, 2);
}

static void test_unsteady_double_click_is_one_move(void)
{
    g_auto(RhKlSeat) seat = open_easy("");

    drag(&seat, "card:AS", "foundation:S");

    const RhPoint ace = rh_kl_seat_find(&seat, "card:AD"), slipped = {ace.x + 9, ace.y};

    rh_kl_seat_drag(&seat, ace, slipped);
    g_assert_cmpint(cards_up(&seat), ==, 2);
    rh_kl_seat_click(&seat, slipped);
    g_assert_cmpint(cards_up(&seat), ==, 2);
}

static void test_bad_drop_snaps_back(void)
{
    g_auto(RhKlSeat) seat = open_easy("");
    const RhPoint home = rh_kl_seat_find(&seat, "dealt:0");

    drag(&seat, "card:AC", "card:AH");
    g_assert_cmpint(rh_kl_seat_view(&seat)->moves, ==, 0);
    g_assert_cmpfloat(rh_kl_seat_find(&seat, "dealt:0").x, ==, home.x);
}

static void test_a_refusal_fits_and_goes_with_the_next_move(void)
{
    g_auto(RhKlSeat) seat = rh_kl_seat_open(rh_kl_seat_easy_game(), "", 360, 640);
    GtkWidget *board = GTK_WIDGET(rh_rig_board(seat.window));
    const RhPoint from = rh_kl_seat_find(&seat, "card:AC"), to = rh_kl_seat_find(&seat, "card:AH");
    const RhPoint offset = {to.x - from.x, to.y - from.y};
    graphene_rect_t box;

    rh_rig_drag_begin(board, from);
    rh_rig_drag_move(board, offset);
    rh_rig_drag_end(board, offset);
    rh_rig_hold_caption(seat.window);
    rh_rig_settle(seat.window);

    GtkWidget *words = rh_rig_desk(seat.window)->caption.label;

    g_assert_true(gtk_widget_get_mapped(words));
    g_assert_true(gtk_widget_compute_bounds(words, board, &box));
    g_assert_cmpfloat(box.origin.x, >, 0);
    g_assert_cmpfloat(box.origin.x + box.size.width, <, gtk_widget_get_width(board));
    rh_rig_press(seat.window, "card:AS");
    g_assert_null(rh_rig_desk(seat.window)->caption.label);
}

static void test_undo_during_a_drag(void)
{
    g_auto(RhKlSeat) seat = open_easy("");
    RhBoard *board = rh_rig_board(seat.window);

    rh_rig_press(seat.window, "card:AS");

    const RhPoint from = rh_kl_seat_find(&seat, "card:AD"), to = rh_kl_seat_find(&seat, "card:AS");
    const RhPoint offset = {to.x - from.x, to.y - from.y};

    rh_rig_drag_begin(board, from);
    rh_rig_drag_move(board, offset);
    rh_kl_seat_do(&seat, "win.undo");
    rh_rig_drag_end(board, offset);
    rh_rig_wait(seat.window);
    g_assert_cmpint(cards_up(&seat), ==, 0);
}

static void test_right_click_is_one_gesture(void)
{
    g_auto(RhKlSeat) seat = open_easy("automatic=never");

    rh_rig_touch(seat.window, "stock", RH_TOUCH_SECONDARY);
    rh_rig_wait(seat.window);
    g_assert_cmpint(cards_up(&seat), ==, 28);
    rh_kl_seat_do(&seat, "win.undo");
    g_assert_cmpint(cards_up(&seat), ==, 0);
}

static void test_automatic_moves(void)
{
    g_auto(RhKlSeat) seat = open_easy("automatic=safe");

    g_assert_cmpint(cards_up(&seat), ==, 0);
    rh_rig_press(seat.window, "card:AC");
    g_assert_cmpint(cards_up(&seat), ==, 28);
    rh_kl_seat_do(&seat, "win.undo");
    g_assert_cmpint(cards_up(&seat), ==, 0);
    rh_kl_seat_do(&seat, "win.redo");

    /* The eight of clubs goes up as it is drawn, and stays down once it is taken back. */
    rh_rig_press(seat.window, "stock");
    g_assert_cmpint(cards_up(&seat), ==, 29);
    for (int draws = 1; draws < 21; draws++)
        rh_rig_press(seat.window, "stock");
    drag(&seat, "card:KC", "pile:1");
    g_assert_cmpint(rh_kl_seat_view(&seat)->position.piles[0].count, ==, 1);
    rh_rig_press(seat.window, "stock");
    g_assert_cmpint(rh_kl_seat_view(&seat)->position.piles[0].count, ==, 1);
}

static void assert_cards_at_home(const RhKlSeat *seat)
{
    RhBoard *board = rh_rig_board(seat->window);
    g_autoptr(RhScene) expected = rh_painter_compose(
        &rh_kl_painter, (const RhState *)rh_kl_seat_view(seat), rh_board_get_frame(board));

    for (int i = 0; i < RH_KL_CARDS; i++) {
        g_autofree char *id = g_strdup_printf("dealt:%d", i);
        const RhSprite *shown = rh_scene_find(rh_board_get_scene(board), id);
        const RhSprite *home = rh_scene_find(expected, id);

        g_assert_cmpfloat(shown->box.x, ==, home->box.x);
        g_assert_cmpfloat(shown->box.y, ==, home->box.y);
        g_assert_cmpuint(shown->look, ==, home->look);
    }
}

static RhPoint any_target(const RhKlSeat *seat, RhRng *rng)
{
    const GPtrArray *sprites = rh_board_get_scene(rh_rig_board(seat->window))->sprites;
    const RhSprite *sprite = NULL;

    while (!sprite || !sprite->label)
        sprite = sprites->pdata[rh_rng_below(rng, sprites->len)];
    return rh_rect_centre(sprite->box);
}

static void flail(const RhKlSeat *seat, RhRng *rng)
{
    const guint32 what = rh_rng_below(rng, 20);
    const RhPoint point = any_target(seat, rng);

    if (what < 10)
        rh_kl_seat_click(seat, point);
    else if (what < 14)
        rh_kl_seat_click(seat, rh_kl_seat_find(seat, "stock"));
    else if (what < 18)
        rh_kl_seat_drag(seat, point, any_target(seat, rng));
    else if (what < 19)
        rh_kl_seat_do(seat, "win.undo");
    else
        rh_rig_frame(seat->window);
}

static void test_fast_clicking(void)
{
    RhRng rng = rh_rng_seeded(4);
    g_auto(RhKlSeat) seat =
        rh_kl_seat_open(rh_rig_new_game(&rh_kl_game, 3, "draw=3"), "automatic=safe", 480, 400);

    g_settings_set_string(rh_settings(), "animation-speed", "normal");
    for (int i = 0; i < rh_test_rounds(200, 2000); i++) {
        flail(&seat, &rng);

        const RhState *state = rh_head_get_state(rh_document_head(seat.document));

        g_assert_null(rh_kl_game.audit(state));
        g_assert_cmpint(rh_kl_seat_view(&seat)->moves, ==, rh_kl_state(state)->moves);
    }
    g_assert_cmpint(rh_kl_seat_view(&seat)->moves, >, 20);
    rh_board_cancel(rh_rig_board(seat.window));
    rh_rig_settle(seat.window);
    assert_cards_at_home(&seat);
    g_settings_set_string(rh_settings(), "animation-speed", "off");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    /* A slow machine must not turn a double click into two clicks. */
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 60000, NULL);
    g_test_add_data_func("/gestures/double-click/moves", "click=moves",
                         test_double_click_is_one_move);
    g_test_add_data_func("/gestures/double-click/picks", "click=picks",
                         test_double_click_is_one_move);
    g_test_add_func("/gestures/double-click/unsteady", test_unsteady_double_click_is_one_move);
    g_test_add_func("/gestures/bad-drop-snaps-back", test_bad_drop_snaps_back);
    g_test_add_func("/gestures/a-refusal-fits-and-goes",
                    test_a_refusal_fits_and_goes_with_the_next_move);
    g_test_add_func("/gestures/undo-during-a-drag", test_undo_during_a_drag);
    g_test_add_func("/gestures/right-click-is-one-gesture", test_right_click_is_one_gesture);
    g_test_add_func("/gestures/automatic-moves", test_automatic_moves);
    g_test_add_func("/gestures/fast-clicking", test_fast_clicking);
    return g_test_run();
}
