/* The window plays through a link that carries only text, and takes its time. */
#include "app/games/klondike/seat.h"
#include "control/explorer.h"
#include "games/registry.h"
#include "log/head.h"
#include "store/game-file.h"
#include "support/support.h"
#include "support/wire.h"

enum { WIDTH = 400, HEIGHT = 480, FAR_MS = 200, NEAR_MS = 15 };

static GPtrArray *host_ends;

static void pair(RhLink **host_end, RhLink **seat_end)
{
    rh_wire_pair(host_end, seat_end);
    g_ptr_array_add(host_ends, g_object_ref(*host_end));
}

static RhDocument *new_game(const char *id, const char *settings, const RhSeat *seats)
{
    g_autoptr(RhSetup) setup = rh_test_setup(rh_games_find(id, NULL), 987654321, settings);

    return rh_store_new_game(setup, seats, NULL, NULL, NULL);
}

static guint actions_in(RhDocument *document)
{
    return rh_head_get_number(rh_document_head(document));
}

/* ---- Whole games ---- */

typedef struct {
    RhDocument *document;
    RhWindow *window;
    int hand_overs;
} Player;

static void take_step(RhWindow *window, const RhTestStep *step)
{
    if (!step->command) {
        rh_rig_touch(window, step->sprite, step->touch);
        return;
    }

    const RhCommand *command = step->command;
    g_autofree char *name = g_strconcat("table.", command->name, NULL);

    g_assert_true(gtk_widget_activate_action_variant(
        GTK_WIDGET(window), name,
        command->numbered ? g_variant_new_int32(step->argument)
        : command->words  ? g_variant_new_string(command->words[step->argument])
                          : NULL));
}

/* The longest, which saves trips to the host. */
static const RhTestOffer *find_long_offer(const GArray *offers)
{
    const RhTestOffer *best = NULL;

    for (guint i = 0; i < offers->len; i++) {
        const RhTestOffer *offer = &g_array_index(offers, RhTestOffer, i);

        if (offer->steps[0].command && offer->step_count == 1 &&
            offer->actions.len > (best ? best->actions.len : 1))
            best = offer;
    }
    return best;
}

/* A bot looks over the player's shoulder, and the player does as it says. */
static void take_turn(const Player *player, const RhSituation *situation)
{
    const RhGame *game = rh_document_get_game(player->document);
    const RhState *state = rh_head_get_state(rh_document_head(player->document));
    g_autoptr(RhState) copy = rh_game_copy_state(game, state);
    g_autoptr(GArray) offers = rh_test_explore(situation, FALSE);
    const RhTestOffer *offer = find_long_offer(offers);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) plan = {0};

    rh_bot_decide(game, rh_bot_find(game, "greedy", NULL), copy, &search, &plan);
    if (!offer)
        offer = rh_test_match_offer(offers, game, state, &plan);
    for (int i = 0; i < offer->step_count; i++)
        take_step(player->window, &offer->steps[i]);
    g_assert_true(rh_rig_is_waiting(player->window));
}

/* Returns whether the window has shown the end of the game. */
static gboolean attend_to(Player *player)
{
    const RhDesk *desk = rh_rig_desk(player->window);

    if (rh_rig_is_waiting(player->window))
        return FALSE;
    if (desk->handing_over) {
        g_assert_cmpint(desk->situation.frame->viewer, ==, RH_NO_SEAT);
        g_assert_nonnull(rh_rig_find_label(player->window, "Over to"));
        gtk_widget_activate_action(GTK_WIDGET(desk->board), "play.take-computer", NULL);
        player->hand_overs++;
    } else if (desk->situation.can_act) {
        take_turn(player, &desk->situation);
    }
    return desk->situation.status.finished;
}

static void assert_shows_the_end(const Player *player)
{
    const RhGameStatus *status = &rh_rig_desk(player->window)->situation.status;
    const RhOutcome outcome = rh_document_get_main_outcome(player->document);

    g_assert_true(outcome.over);
    g_assert_cmpuint(status->head, ==, actions_in(player->document));
    g_assert_cmpmem(status->outcome.scores, sizeof outcome.scores, outcome.scores,
                    sizeof outcome.scores);
    g_assert_nonnull(rh_rig_find_label(player->window, "Study"));
}

static void test_whole_games(void)
{
    static const RhSeat alone[] = {{NULL},     {"random"}, {"random"},
                                   {"random"}, {"random"}, {"random"}};
    static const RhSeat two[] = {{NULL}, {"random"}, {NULL}, {"random"}, {"random"}, {"random"}};
    Player players[] = {
        {new_game("wizard", "seats=6", two)},         {new_game("wizard", "seats=6", alone)},
        {new_game("station-master", "days=1", NULL)}, {rh_kl_seat_easy_game()},
        {new_game("spellgrid", NULL, NULL)},
    };
    const Player *end = players + G_N_ELEMENTS(players);

    /* Two people make twice the trips, so a quick run joins them for the last three rounds. */
    rh_rig_play(players[0].document, "random", rh_test_rounds(205, 0));
    rh_wire_set_delay(FAR_MS);
    for (Player *player = players; player < end; player++)
        player->window = rh_rig_open(player->document, RH_MODE_PLAY, WIDTH, HEIGHT);
    for (gsize ended = 0; ended < G_N_ELEMENTS(players);) {
        g_main_context_iteration(NULL, rh_wire_count_in_flight() > 0);
        ended = 0;
        for (Player *player = players; player < end; player++)
            ended += attend_to(player);
    }
    g_assert_cmpint(players[0].hand_overs, >=, 6);
    g_assert_cmpint(players[1].hand_overs, ==, 0);
    for (Player *player = players; player < end; player++) {
        assert_shows_the_end(player);
        rh_rig_close(player->window);
        g_object_unref(player->document);
    }
    g_assert_cmpuint(host_ends->len, >, G_N_ELEMENTS(players));
    for (guint i = 0; i < host_ends->len; i++) {
        g_assert_nonnull(strstr(rh_wire_get_sent(host_ends->pdata[i]), "\"events\""));
        g_assert_null(strstr(rh_wire_get_sent(host_ends->pdata[i]), "987654321"));
    }
}

/* ---- Input while the host has yet to answer ---- */

static RhKlSeat open_easy(void)
{
    rh_wire_set_delay(NEAR_MS);
    return rh_kl_seat_open(rh_kl_seat_easy_game(), "", 640, 480);
}

static void test_a_dropped_card_stays(void)
{
    g_auto(RhKlSeat) seat = open_easy();
    RhBoard *board = rh_rig_board(seat.window);
    const RhPoint home = rh_kl_seat_find(&seat, "dealt:0");
    const RhPoint place = rh_kl_seat_find(&seat, "foundation:C");
    const RhPoint offset = {place.x - home.x + 12, place.y - home.y};

    rh_rig_drag_begin(board, home);
    rh_rig_drag_move(board, offset);
    rh_rig_drag_end(board, offset);
    rh_board_cancel(board);
    rh_board_redraw(board);
    g_assert_cmpuint(actions_in(seat.document), ==, 0);
    g_assert_cmpfloat_with_epsilon(rh_kl_seat_find(&seat, "dealt:0").x, place.x + 12, 0.01);
    rh_rig_wait(seat.window);
    g_assert_cmpuint(actions_in(seat.document), ==, 1);
    g_assert_cmpfloat_with_epsilon(rh_kl_seat_find(&seat, "dealt:0").x, place.x, 0.01);
}

static void type_place(const RhKlSeat *seat, int place)
{
    GtkWidget *window = GTK_WIDGET(seat->window);

    if (place == RH_KL_STOCK)
        gtk_widget_activate_action(window, "table.draw", NULL);
    else if (place == RH_KL_FOUNDATION)
        gtk_widget_activate_action(window, "table.place", "s", "foundation");
    else
        gtk_widget_activate_action(window, "table.pile", "i", place + 1);
}

static void test_quick_input_is_played_in_order(void)
{
    g_auto(RhKlSeat) seat = open_easy();

    rh_rig_press(seat.window, "stock");
    type_place(&seat, RH_KL_STOCK);
    rh_rig_touch(seat.window, "stock", RH_TOUCH_CLICK);
    gtk_widget_activate_action(GTK_WIDGET(seat.window), "win.undo", NULL);
    type_place(&seat, 1);
    type_place(&seat, RH_KL_FOUNDATION);
    rh_rig_touch(seat.window, "card:AS", RH_TOUCH_CLICK);
    rh_rig_wait(seat.window);
    g_assert_cmpint(rh_kl_seat_view(&seat)->position.waste_count, ==, 2);
    g_assert_cmpint(rh_kl_cards_up(&rh_kl_seat_view(&seat)->position), ==, 2);
}

static void test_a_click_on_what_has_gone_is_dropped(void)
{
    g_auto(RhKlSeat) seat = open_easy();

    /* The two of spades, under the ace of diamonds, could go up after it. */
    rh_rig_press(seat.window, "card:AS");
    rh_rig_touch(seat.window, "card:AD", RH_TOUCH_CLICK);
    rh_rig_touch(seat.window, "card:AD", RH_TOUCH_CLICK);
    rh_rig_wait(seat.window);
    g_assert_cmpuint(actions_in(seat.document), ==, 2);
    g_assert_null(rh_rig_find_label(seat.window, "nowhere to go"));
}

static void test_input_ends_with_the_turn(void)
{
    g_autoptr(RhDocument) document = new_game("station-master", "seats=2", NULL);

    rh_wire_set_delay(NEAR_MS);

    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, WIDTH, HEIGHT);
    GtkWidget *board = GTK_WIDGET(rh_rig_board(window));
    const int first = rh_head_to_act(rh_document_head(document));

    gtk_widget_activate_action(board, "play.take-computer", NULL);
    rh_rig_wait(window);
    gtk_widget_activate_action(board, "table.main", NULL);
    gtk_widget_activate_action(board, "play.take-computer", NULL);
    gtk_widget_activate_action(board, "table.main", NULL);
    rh_rig_wait(window);
    g_assert_cmpint(rh_head_to_act(rh_document_head(document)), ==, 1 - first);
    g_assert_true(rh_rig_desk(window)->handing_over);
    rh_rig_close(window);
}

static void test_closing_before_the_answer(void)
{
    RhKlSeat seat = open_easy();
    RhDocument *document = seat.document;

    g_object_add_weak_pointer(G_OBJECT(document), (gpointer *)&document);
    type_place(&seat, RH_KL_STOCK);
    type_place(&seat, RH_KL_STOCK);
    rh_kl_seat_close(&seat);
    while (document || rh_wire_count_in_flight() > 0)
        g_main_context_iteration(NULL, TRUE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    host_ends = g_ptr_array_new_with_free_func(g_object_unref);
    rh_game_page_link_pair = pair;
    g_test_add_func("/slow-link/whole-games", test_whole_games);
    g_test_add_func("/slow-link/dropped-card-stays", test_a_dropped_card_stays);
    g_test_add_func("/slow-link/quick-input-in-order", test_quick_input_is_played_in_order);
    g_test_add_func("/slow-link/click-on-what-has-gone", test_a_click_on_what_has_gone_is_dropped);
    g_test_add_func("/slow-link/input-ends-with-the-turn", test_input_ends_with_the_turn);
    g_test_add_func("/slow-link/closing-before-the-answer", test_closing_before_the_answer);
    return g_test_run();
}
