#include "games/klondike/deals/grades.h"

#include "games/klondike/bots/greedy.h"

enum {
    PROOF_BUDGET = 20000,
    TRIALS = 24,
    WHIM = 50, /* the most that chance adds to a move's appeal */
    OVERLOOKS_ONE_IN = 4,
    GRADED_UNDER_A_LIMIT = 300,
};

/* Plays by the greedy bot's rules of thumb, but overlooks moves and chooses on a whim. Under a
 * limit on passes one oversight would lose nearly any deal, so there it makes none. */
static gboolean careless_player_wins(const RhKlPosition *deal, RhRng *rng)
{
    RhKlPosition position = *deal;

    while (!rh_kl_position_is_won(&position)) {
        RhKlMove moves[RH_KL_MOVES_MAX];
        const guint count = rh_kl_position_moves(&position, moves);
        RhKlMove best = RH_KL_DRAW;
        gboolean any = FALSE;
        int most = 0;

        for (guint i = 0; i < count; i++) {
            int appeal = rh_kl_move_appeal(&position, moves[i]);

            any |= appeal > 0;
            if (appeal == 0 || (!position.passes && rh_rng_below(rng, OVERLOOKS_ONE_IN) == 0))
                continue;
            appeal += (int)rh_rng_below(rng, WHIM);
            if (appeal > most) {
                most = appeal;
                best = moves[i];
            }
        }
        if (!any && !rh_kl_drawing_helps(&position))
            return FALSE;
        if (rh_kl_position_allows(&position, best))
            rh_kl_position_play(&position, best);
    }
    return TRUE;
}

static gboolean is_winnable(RhKlOracle *oracle, const RhKlPosition *deal)
{
    return rh_kl_oracle_ask(oracle, deal, PROOF_BUDGET, NULL) == RH_VERDICT_WINNABLE;
}

RhKlDeals rh_kl_grade(RhKlOracle *oracle, const RhKlPosition *deal)
{
    /* An overlooked card costs more in draw three, where it may not come round again. */
    const int easy_wins = deal->draw == 1 ? TRIALS / 2 : TRIALS / 3;
    RhRng rng = rh_rng_seeded(0);
    int wins = 0;

    if (!is_winnable(oracle, deal))
        return RH_KL_DEALS_ANY;
    for (int trial = 0; trial < TRIALS && wins < easy_wins; trial++)
        wins += careless_player_wins(deal, &rng);
    if (wins == 0)
        return RH_KL_DEALS_HARD;
    return wins < easy_wins ? RH_KL_DEALS_MEDIUM : RH_KL_DEALS_EASY;
}

static gboolean suits(RhKlOracle *oracle, const RhKlRules *rules, guint64 seed, int tried)
{
    /* With few passes a grade can be too rare to wait for. */
    const gboolean any_grade =
        rules->deals == RH_KL_DEALS_WINNABLE || (rules->passes && tried >= GRADED_UNDER_A_LIMIT);
    RhKlCard deck[RH_KL_CARDS];
    RhKlPosition deal;

    rh_kl_deck_shuffle(deck, rh_rng_seeded(seed));
    rh_kl_position_deal(&deal, deck, rules->draw);
    deal.passes = (guint8)rules->passes;
    return any_grade ? is_winnable(oracle, &deal) : rh_kl_grade(oracle, &deal) == rules->deals;
}

guint64 rh_kl_pick_seed(const RhRules *rules, guint64 start, RhSearch *search)
{
    const RhKlRules *wanted = (const RhKlRules *)rules;
    guint64 seed = start;

    if (wanted->deals == RH_KL_DEALS_ANY || wanted->has_deck)
        return start;

    g_auto(RhKlOracle) oracle = rh_kl_oracle(search);

    for (int tried = 0; !suits(&oracle, wanted, seed, tried) && !rh_search_stopped(search); tried++)
        seed = (seed + 1) & RH_MAX_SEED;
    return seed;
}
