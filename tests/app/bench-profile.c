/* With 100,000 results: reading them, showing the profile page, and counting one more game. */
#include "app/rig.h"
#include "app/services.h"
#include "log/head.h"
#include "progress/results.h"
#include "progress/settled.h"
#include "store/game-file.h"

enum { RESULTS = 100000 };

static void print_since(const char *what, gint64 start)
{
    g_print("%s: %.0f ms\n", what, (double)(g_get_monotonic_time() - start) / 1000);
}

int main(int argc, char **argv)
{
    g_autofree char *usual =
        g_build_filename(g_get_user_data_dir(), "roundhouse", "ledger.jsonl", NULL);
    g_autoptr(RhLedger) ledger =
        rh_results_random(1, argc > 2 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : RESULTS);

    /* Given a path, and perhaps a count, it only writes a ledger there. */
    g_assert_true(rh_ledger_append_to(ledger, argc > 1 ? argv[1] : usual, NULL));
    if (argc > 1)
        return 0;
    rh_rig_start();

    gint64 start = g_get_monotonic_time();

    rh_profile_load(rh_profile());
    while (!rh_profile_get_standing(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    print_since("Reading the ledger, in the background", start);

    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 1280, 800);

    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    start = g_get_monotonic_time();
    g_action_group_activate_action(G_ACTION_GROUP(window), "profile", NULL);
    rh_rig_frame(window);
    g_assert_nonnull(rh_rig_find_label(window, "Best score"));
    print_since("The profile page, painted (target 300)", start);

    g_autoptr(RhSetup) setup = rh_test_setup(rh_games()[0], 1, NULL);
    g_autoptr(RhDocument) document =
        rh_store_new_game(setup, NULL, rh_profile_get_id(rh_profile()), NULL, NULL);

    rh_rig_close(window);
    rh_profile_watch(rh_profile(), document);
    rh_fixture_play(document, 1);
    start = g_get_monotonic_time();
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    print_since("Counting one more game", start);
    return 0;
}
