/* How long a new winnable deal takes in each game: the search, and then the window up to its first
 * frame. In CPU time, so that a busy machine gives the same figures. */
#include "app/launcher.h"
#include "app/rig.h"
#include "games/registry.h"
#include "platform/threads.h"
#include "support/support.h"

enum { DEALS = 5, TARGET_MS = 300, SEED_STRIDE = 1000003 };

static double time_to_show(RhWindow *window, RhSetup *setup, guint64 seed)
{
    const double start = rh_thread_cpu_seconds();

    rh_launch(window, setup, seed, NULL);
    rh_rig_frame(window);
    return 1000 * (rh_thread_cpu_seconds() - start);
}

/* Whether even the slowest deal met the target without having been prepared. */
static gboolean measure(RhWindow *window, const RhGame *game, const char *settings,
                        double *slowest_show)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, 0, settings);
    double total = 0, most = 0;
    guint64 seed = 0;

    for (guint64 deal = 1; deal <= DEALS; deal++) {
        const double start = rh_thread_cpu_seconds();

        seed = game->solver->pick_seed(setup->rules, deal * SEED_STRIDE, &(RhSearch){0});

        const double ms = 1000 * (rh_thread_cpu_seconds() - start);

        total += ms;
        most = MAX(most, ms);
    }

    const double first = time_to_show(window, setup, seed + 1);
    const double show = time_to_show(window, setup, seed);

    g_print("%-20s %-14s search: mean %6.1f ms, most %6.1f ms; first game shown in %5.1f ms, next "
            "in %5.1f ms\n",
            game->id, settings, total / DEALS, most, first, show);
    *slowest_show = MAX(*slowest_show, show);
    return most + show <= TARGET_MS;
}

int main(void)
{
    int count = 0, quick = 0;
    double slowest_show = 0;

    rh_rig_start();

    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 1280, 800);

    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (!(*game)->solver || !(*game)->solver->pick_seed)
            continue;
        quick += measure(window, *game, "", &slowest_show);
        count++;
    }
    measure(window, rh_games_find("spider", NULL), "suits=2", &slowest_show);
    measure(window, rh_games_find("spider", NULL), "suits=4", &slowest_show);
    measure(window, rh_games_find("klondike", NULL), "scoring=vegas", &slowest_show);
    g_print("A prepared deal shows within %.0f ms (target %d). Unprepared, %d of %d games meet the "
            "target.\n",
            slowest_show, TARGET_MS, quick, count);
    rh_rig_close(window);
    return slowest_show > TARGET_MS;
}
