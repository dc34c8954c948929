/* Random three-Day solitaire games without a log: the path that every bot and review runs on. */
#include "games/station-master/game.h"
#include "support/support.h"

enum { GAMES = 30000, TARGET_PER_SECOND = 10000 };

int main(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    g_autoptr(RhState) state = rh_setup_blank(setup);
    const RhBot *const bots[] = {&rh_random_bot};
    RhSearch search = {.rng = rh_rng_seeded(1)};
    const double start = rh_test_cpu_seconds();
    guint64 actions = 0;
    gint64 revenue = 0;

    for (int seed = 0; seed < GAMES; seed++) {
        rh_setup_deal(setup, seed, state);
        actions += rh_bots_play_out(&rh_sm_game, bots, state, &search);
        revenue += rh_sm_state(state)->offices[0].revenue;
    }

    const double per_second = GAMES / (rh_test_cpu_seconds() - start);

    g_print("%.0f games a second (target %d); %.1f actions a game; %.2f Revenue per Day\n",
            per_second, TARGET_PER_SECOND, (double)actions / GAMES,
            (double)revenue / GAMES / rh_sm_state(state)->rules->days);
    return per_second < TARGET_PER_SECOND;
}
