/* Several clients at one screen. */
#include "log/variations.h"
#include "session/hot-seat.h"
#include "session/table.h"

typedef struct {
    RhDocument *document;
    RhHotSeat *seats;
    guint announced; /* the position that the signals have led to */
    guint jumps;
} Screen;

static void played_cb(Screen *screen, guint first, guint count)
{
    g_assert_cmpuint(first, ==, screen->announced);
    g_assert_false(rh_hot_seat_is_waiting(screen->seats));
    screen->announced += count;
}

static void jumped_cb(Screen *screen)
{
    screen->jumps++;
    screen->announced =
        rh_event_log_get_length(rh_client_get_log(rh_hot_seat_get_shown(screen->seats)));
}

static void settle(const Screen *screen)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_cmpuint(screen->announced, ==,
                     rh_head_get_position(rh_document_head(screen->document)));
}

static void sit_down(Screen *screen, const RhGame *game, int people)
{
    screen->document = rh_table_document(game, 3, people, NULL);

    g_autoptr(RhHost) host = rh_host_new(screen->document);

    screen->seats = rh_hot_seat_new(host, rh_link_pair_direct, NULL);
    g_signal_connect_swapped(screen->seats, "played", G_CALLBACK(played_cb), screen);
    g_signal_connect_swapped(screen->seats, "jumped", G_CALLBACK(jumped_cb), screen);
    g_assert_false(rh_hot_seat_is_ready(screen->seats));
    settle(screen);
    g_assert_true(rh_hot_seat_is_ready(screen->seats));
    g_assert_cmpuint(screen->jumps, ==, 1);
}

static void leave(Screen *screen)
{
    g_object_unref(screen->seats);
    g_assert_finalize_object(screen->document);
}

static int seat_on_show(const Screen *screen)
{
    return rh_client_get_seat(rh_hot_seat_get_shown(screen->seats));
}

static int person_to_act(const Screen *screen)
{
    RhClient *actor = rh_hot_seat_get_actor(screen->seats);

    return rh_client_get_status(actor)->may_act ? rh_client_get_seat(actor) : RH_NO_SEAT;
}

static void play(const Screen *screen)
{
    RhClient *actor = rh_hot_seat_get_actor(screen->seats);
    g_auto(RhActions) legal = {0};

    rh_client_get_setup(actor)->game->legal(rh_client_get_view(actor), &legal);
    rh_client_play(actor, &legal.items[legal.len - 1], 1, RH_PLAY_CHOSEN, NULL, NULL);
    g_assert_true(rh_hot_seat_is_waiting(screen->seats));
    settle(screen);
}

static void test_a_hand_shows_only_to_its_owner(const RhGame *game)
{
    Screen screen = {0};
    int last = RH_NO_SEAT, hand_overs = 0;

    sit_down(&screen, game, RH_MAX_SEATS);
    for (int step = 0; step < 30; step++) {
        const int seat = rh_head_to_act(rh_document_head(screen.document));

        g_assert_cmpint(person_to_act(&screen), ==, seat);
        g_assert_cmpint(rh_hot_seat_needs_hand_over(screen.seats), ==, seat != last);
        g_assert_cmpint(seat_on_show(&screen), ==, seat == last ? seat : RH_NO_SEAT);
        hand_overs += seat != last;
        rh_hot_seat_take_computer(screen.seats);
        g_assert_cmpint(seat_on_show(&screen), ==, seat);
        last = seat;
        play(&screen);
    }
    g_assert_cmpint(hand_overs, >, 2);
    g_assert_cmpuint(screen.jumps, ==, 1);
    rh_client_undo(rh_hot_seat_get_actor(screen.seats), NULL, NULL);
    settle(&screen);
    g_assert_cmpuint(screen.jumps, ==, 2);
    leave(&screen);
}

static void test_trying_for_the_bots(const RhGame *game)
{
    Screen screen = {0};

    sit_down(&screen, game, 0);
    g_assert_cmpint(person_to_act(&screen), ==, RH_NO_SEAT);
    /* The only seat has nobody to hide its hand from. */
    g_assert_cmpint(seat_on_show(&screen), ==,
                    rh_document_get_seat_count(screen.document) == 1 ? 0 : RH_NO_SEAT);
    rh_document_try_from(screen.document, 0);
    rh_hot_seat_attend(screen.seats, &(RhAttention){TRUE, TRUE, RH_SEES_AT_ONCE});
    settle(&screen);
    for (guint step = 0; step < 3; step++) {
        g_assert_cmpuint(rh_head_get_number(rh_document_head(screen.document)), ==, step);
        g_assert_cmpint(seat_on_show(&screen), ==,
                        rh_head_to_act(rh_document_head(screen.document)));
        play(&screen);
    }
    /* Left with an intent on its way. */
    rh_client_undo(rh_hot_seat_get_actor(screen.seats), NULL, NULL);
    leave(&screen);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_table_add("privacy", test_a_hand_shows_only_to_its_owner, TRUE);
    rh_table_add("trying-for-the-bots", test_trying_for_the_bots, FALSE);
    return g_test_run();
}
