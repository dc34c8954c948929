/* The bar, the notices and the menu of Klondike's table. */
#include "app/games/klondike/seat.h"
#include "games/klondike/deals/deal-text.h"
#include "games/klondike/klondike.h"
#include "games/klondike/rules/assist.h"
#include "log/head.h"
#include "session/winnability.h"

static RhKlSeat open_game(RhDocument *document, const char *preferences)
{
    return rh_kl_seat_open(document, preferences, 640, 480);
}

static void test_finish(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_kl_seat_easy_game(), "automatic=never");

    g_assert_null(rh_rig_find_label(seat.window, "Finish"));
    rh_kl_seat_do(&seat, "table.send-up");
    g_assert_nonnull(rh_rig_find_label(seat.window, "Finish"));
    rh_kl_seat_do(&seat, "table.finish");
    g_assert_cmpint(rh_kl_seat_view(&seat)->phase, ==, RH_KL_PHASE_WON);
    rh_kl_seat_do(&seat, "win.undo");
    g_assert_cmpint(rh_kl_cards_up(&rh_kl_seat_view(&seat)->position), ==, 28);
}

static void test_finishes_by_itself(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_kl_seat_easy_game(), "");

    /* Once through the stock, so that every card in it has been seen. */
    for (int draws = 0; draws <= RH_KL_TALON_MAX; draws++)
        rh_rig_press(seat.window, "stock");
    g_assert_cmpint(rh_kl_cards_up(&rh_kl_seat_view(&seat)->position), ==, 0);
    rh_kl_seat_do(&seat, "table.send-up");
    g_assert_cmpint(rh_kl_seat_view(&seat)->phase, ==, RH_KL_PHASE_WON);
}

static void test_hint_is_on_the_board(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_kl_seat_easy_game(), "");
    RhBoard *board = rh_rig_board(seat.window);

    rh_kl_seat_do(&seat, "win.hint");
    rh_rig_await_label(seat.window, "up to its foundation");
    g_assert_nonnull(rh_scene_find(rh_board_get_scene(board), "arrow"));
    rh_rig_press(seat.window, "stock");
    g_assert_null(rh_scene_find(rh_board_get_scene(board), "arrow"));
}

static RhWinnabilityStatus judge(RhDocument *document)
{
    g_autoptr(RhLine) line = rh_document_copy_line(document, RH_MAIN_LINE);
    RhSearch search = {.budget = 20000};

    return rh_winnability_assess(line, FALSE, &search).status;
}

/* A deal that could be won, played until nothing is left to do. */
static RhDocument *spoilt_game(void)
{
    for (guint64 seed = 1;; seed++) {
        g_autoptr(RhDocument) document = rh_rig_new_game(&rh_kl_game, seed, "draw=3");

        rh_rig_play(document, "greedy", G_MAXUINT);
        if (!rh_head_is_given_up(rh_document_head(document)))
            continue;
        rh_head_undo(rh_document_head(document));

        g_autoptr(RhState) view = rh_game_view(rh_document_get_game(document),
                                               rh_head_get_state(rh_document_head(document)), 0);

        if (!rh_kl_can_progress(rh_kl_state(view)) && judge(document) == RH_WINNABILITY_NO_LONGER)
            return g_steal_pointer(&document);
    }
}

static void test_dead_end_and_way_back(void)
{
    static const char *const offers[] = {"No move makes progress", "Undo", "Restart", "New Deal"};
    g_auto(RhKlSeat) seat = open_game(spoilt_game(), "winnability=on");
    const int moves = rh_kl_seat_view(&seat)->moves;

    for (gsize i = 0; i < G_N_ELEMENTS(offers); i++)
        g_assert_nonnull(rh_rig_find_label(seat.window, offers[i]));
    rh_rig_await_label(seat.window, rh_winnability_label(RH_WINNABILITY_NO_LONGER));
    rh_kl_seat_do(&seat, "table.back-to-winnable");
    rh_rig_await_label(seat.window, "Went back");
    rh_rig_hold_caption(seat.window);
    rh_rig_settle(seat.window);
    g_assert_nonnull(rh_rig_find_label(seat.window, "Went back"));
    g_assert_cmpint(rh_kl_seat_view(&seat)->moves, <, moves);
    g_assert_cmpint(judge(seat.document), ==, RH_WINNABILITY_WINNABLE);
    g_assert_null(rh_rig_find_label(seat.window, offers[0]));
}

static void test_a_hint_at_a_dead_end_brings_back_the_ways_out(void)
{
    g_auto(RhKlSeat) seat = open_game(spoilt_game(), "");

    gtk_widget_activate_action(GTK_WIDGET(rh_rig_board(seat.window)), "play.dismiss-alert", NULL);
    g_assert_null(rh_rig_find_label(seat.window, "Restart"));
    rh_kl_seat_do(&seat, "win.hint");
    rh_rig_await_label(seat.window, "Restart");
    g_assert_null(rh_rig_find_label(seat.window, "Close"));
}

static void test_closing_during_a_search(void)
{
    RhKlSeat seat = open_game(spoilt_game(), "winnability=on");
    RhDocument *document = seat.document;

    g_object_add_weak_pointer(G_OBJECT(document), (gpointer *)&document);
    rh_kl_seat_do(&seat, "table.back-to-winnable");
    rh_kl_seat_close(&seat);
    while (document)
        g_main_context_iteration(NULL, TRUE);
}

static char *deal_on_show(const RhKlSeat *seat)
{
    return rh_kl_deal_of_setup(rh_document_get_setup(rh_window_get_document(seat->window)));
}

static void paste(const RhKlSeat *seat)
{
    g_autoptr(RhDocument) before = g_object_ref(rh_window_get_document(seat->window));

    rh_kl_seat_do(seat, "table.paste-deal");
    while (rh_window_get_document(seat->window) == before)
        rh_rig_frame(seat->window);
    rh_rig_settle(seat->window);
}

static void test_copy_and_paste(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_rig_new_game(&rh_kl_game, 42, "draw=3"), "");
    g_autofree char *original = deal_on_show(&seat);

    rh_kl_seat_do(&seat, "table.copy-deal");
    paste(&seat);

    g_autofree char *pasted = deal_on_show(&seat);

    g_assert_cmpstr(pasted, ==, original);
    g_assert_cmpint(rh_kl_seat_view(&seat)->position.draw, ==, 3);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(seat.window)),
                           "\xef\xbb\xbf 43\r\n");
    paste(&seat);
    g_assert_cmpuint(rh_document_get_setup(rh_window_get_document(seat.window))->seed, ==, 43);
    g_assert_false(rh_kl_seat_view(&seat)->rules->has_deck);
}

static GtkWindow *await_dialog(const RhKlSeat *seat)
{
    for (;;) {
        g_autoptr(GList) windows = gtk_window_list_toplevels();

        for (GList *link = windows; link; link = link->next) {
            if (ADW_IS_MESSAGE_DIALOG(link->data))
                return link->data;
        }
        rh_rig_frame(seat->window);
    }
}

static void test_bad_paste_changes_nothing(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_kl_seat_easy_game(), "");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(seat.window)), "AS <b> KD");
    rh_kl_seat_do(&seat, "table.paste-deal");

    GtkWindow *dialog = await_dialog(&seat);

    g_assert_nonnull(strstr(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog)), "<B>"));
    g_assert_true(rh_window_get_document(seat.window) == seat.document);
    gtk_window_destroy(dialog);
}

static void test_deal_by_number(void)
{
    g_auto(RhKlSeat) seat = open_game(rh_kl_seat_easy_game(), "");

    rh_kl_seat_do(&seat, "table.deal-number");

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(await_dialog(&seat));
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));

    gtk_editable_set_text(entry, "-4");
    g_assert_false(adw_message_dialog_get_response_enabled(dialog, "deal"));
    gtk_editable_set_text(entry, " 617 ");
    g_assert_true(adw_message_dialog_get_response_enabled(dialog, "deal"));
    adw_message_dialog_response(dialog, "deal");
    g_assert_cmpuint(rh_document_get_setup(rh_window_get_document(seat.window))->seed, ==, 617);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_fits_a_phone(void)
{
    g_auto(RhKlSeat) seat = rh_kl_seat_open(spoilt_game(), "winnability=on", 360, 640);
    int least = 0;

    rh_rig_await_label(seat.window, rh_winnability_label(RH_WINNABILITY_NO_LONGER));
    gtk_widget_measure(gtk_window_get_child(GTK_WINDOW(seat.window)), GTK_ORIENTATION_HORIZONTAL,
                       -1, &least, NULL, NULL, NULL);
    g_assert_cmpint(least, <=, 360);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_func("/commands/finish", test_finish);
    g_test_add_func("/commands/finishes-by-itself", test_finishes_by_itself);
    g_test_add_func("/commands/hint-is-on-the-board", test_hint_is_on_the_board);
    g_test_add_func("/commands/dead-end-and-way-back", test_dead_end_and_way_back);
    g_test_add_func("/commands/closing-during-a-search", test_closing_during_a_search);
    g_test_add_func("/commands/copy-and-paste", test_copy_and_paste);
    g_test_add_func("/commands/bad-paste-changes-nothing", test_bad_paste_changes_nothing);
    g_test_add_func("/commands/deal-by-number", test_deal_by_number);
    g_test_add_func("/commands/fits-a-phone", test_fits_a_phone);
    g_test_add_func("/commands/hint-at-a-dead-end",
                    test_a_hint_at_a_dead_end_brings_back_the_ways_out);
    return g_test_run();
}
