/* Each bot against three of another, with its seat rotated. */
#include "games/wizard/game.h"
#include "support/support.h"

enum { GAMES = 1000, SEATS = 4, TARGET_MS = 50 };

typedef struct {
    const char *bot;
    const char *rivals;
    int target_percent;
} Match;

typedef struct {
    double wins;
    int exact;
    int bids;
    double slowest_ms;
} Tally;

static void play(const Match *match, int own, RhState *state, RhSearch *search, Tally *tally)
{
    const RhBot *bot = rh_bot_find(&rh_wz_game, match->bot, NULL);
    const RhBot *rival = rh_bot_find(&rh_wz_game, match->rivals, NULL);
    g_auto(RhActions) plan = {0};

    for (int seat; (seat = rh_wz_to_act(state)) != RH_NO_SEAT;) {
        const double start = rh_test_cpu_seconds();

        rh_bot_decide(&rh_wz_game, seat == own ? bot : rival, state, search, &plan);
        if (seat == own)
            tally->slowest_ms = MAX(tally->slowest_ms, 1000 * (rh_test_cpu_seconds() - start));
        g_assert_true(rh_game_play(&rh_wz_game, state, &plan.items[0], NULL, NULL));
    }

    const RhWzState *end = rh_wz_state(state);
    const guint winners = rh_game_outcome(&rh_wz_game, state).winners;

    if (winners & (1U << own))
        tally->wins += 1.0 / __builtin_popcount(winners);
    for (int round = 0; round < end->scored; round++, tally->bids++)
        tally->exact += end->sheet[round][own].bid == end->sheet[round][own].taken;
}

static gboolean meets_target(const Match *match)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 0, "seats=4");
    g_autoptr(RhState) state = rh_setup_blank(setup);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    Tally tally = {0};

    for (int game = 0; game < GAMES; game++) {
        rh_setup_deal(setup, game + 1, state);
        play(match, game % SEATS, state, &search, &tally);
    }

    const double percent = 100 * tally.wins / GAMES;

    g_print("%s against %s: wins %.1f%% (target %d), %.0f%% exact bids, slowest decision %.1f ms\n",
            match->bot, match->rivals, percent, match->target_percent,
            100.0 * tally.exact / MAX(tally.bids, 1), tally.slowest_ms);
    return percent >= match->target_percent && tally.slowest_ms < TARGET_MS;
}

int main(void)
{
    static const Match matches[] = {
        {"greedy", "random", 95}, {"model", "greedy", 35}, {"planner", "greedy", 55}};
    gboolean met = TRUE;

    for (guint i = 0; i < G_N_ELEMENTS(matches); i++)
        met = meets_target(&matches[i]) && met;
    return !met;
}
