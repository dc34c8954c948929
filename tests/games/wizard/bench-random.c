/* Random four-seat games without a log, on one core. */
#include "games/wizard/game.h"
#include "support/support.h"

enum { GAMES = 20000, TARGET_PER_SECOND = 10000 };

int main(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 0, "seats=4");
    g_autoptr(RhState) state = rh_setup_blank(setup);
    const RhBot *const bots[] = {&rh_random_bot, &rh_random_bot, &rh_random_bot, &rh_random_bot};
    RhSearch search = {.rng = rh_rng_seeded(1)};
    const double start = rh_test_cpu_seconds();
    guint64 actions = 0;

    for (int seed = 0; seed < GAMES; seed++) {
        rh_setup_deal(setup, seed, state);
        actions += rh_bots_play_out(&rh_wz_game, bots, state, &search);
        g_assert_cmpint(rh_wz_state(state)->phase, ==, RH_WZ_PHASE_OVER);
    }

    const double per_second = GAMES / (rh_test_cpu_seconds() - start);

    g_print("%.0f games a second (target %d); %.1f actions a game\n", per_second, TARGET_PER_SECOND,
            (double)actions / GAMES);
    return per_second < TARGET_PER_SECOND;
}
