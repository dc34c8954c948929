#include "review/proof.h"

/* The evaluator's budget is divided by these, until the last resort. */
enum { GLANCE = 200, LOOK = 20, LAST_RESORTS = 3, EARLY_TURNS = 8 };

typedef struct {
    const RhLine *line;
    GArray *turns;
    RhSearch *search;
    RhProof proof;
} Inquest;

static RhVerdict solve(const Inquest *inquest, guint index, guint divisor)
{
    const RhGame *game = inquest->line->setup->game;
    g_autoptr(RhState) state =
        rh_turn_state(inquest->line, &g_array_index(inquest->turns, RhTurn, index));
    const RhOutcome outcome = rh_game_outcome(game, state);
    g_auto(RhActions) win = {0};
    RhSearch search = *inquest->search;

    if (outcome.over)
        return outcome.winners ? RH_VERDICT_WINNABLE : RH_VERDICT_UNWINNABLE;
    /* A log of other rules can hold positions that today's would never reach. */
    if (game->audit(state) || game->to_act(state) == RH_NO_SEAT || rh_search_stopped(&search))
        return RH_VERDICT_UNKNOWN;
    search.budget = game->evaluator->proof_budget / divisor;
    return game->solver->solve(state, &search, &win);
}

static RhVerdict probe(Inquest *inquest, guint index, guint divisor)
{
    const RhVerdict verdict = solve(inquest, index, divisor);

    if (verdict == RH_VERDICT_WINNABLE)
        inquest->proof.winnable = index + 1;
    else if (verdict == RH_VERDICT_UNWINNABLE)
        inquest->proof.lost = index;
    return verdict;
}

/* Looks for the first loss, taking what stays unknown as not lost. */
static void close_in_on_loss(Inquest *inquest, guint divisor)
{
    for (guint low = inquest->proof.winnable; low < inquest->proof.lost;) {
        const guint middle = low + (inquest->proof.lost - low) / 2;

        if (probe(inquest, middle, divisor) != RH_VERDICT_UNWINNABLE)
            low = middle + 1;
    }
}

/* Looks for the last win, taking what stays unknown as not winnable. */
static void close_in_on_win(Inquest *inquest, guint divisor)
{
    for (guint high = inquest->proof.lost; inquest->proof.winnable < high;) {
        const guint middle = inquest->proof.winnable + (high - inquest->proof.winnable) / 2;

        if (probe(inquest, middle, divisor) != RH_VERDICT_WINNABLE)
            high = middle;
    }
}

/* The whole budget is kept for a game that is lost, and that was winnable or was lost very soon. */
static gboolean is_worth_last_resort(const RhProof *proof, guint turns)
{
    return proof->winnable < proof->lost && proof->lost < turns &&
           (proof->winnable > 0 || proof->lost <= EARLY_TURNS);
}

RhProof rh_review_prove(const RhLine *line, GArray *turns, RhSearch *search)
{
    Inquest inquest = {line, turns, search, {0, turns->len}};
    const RhProof *proof = &inquest.proof;

    probe(&inquest, turns->len - 1, LOOK);
    close_in_on_loss(&inquest, GLANCE);
    close_in_on_win(&inquest, GLANCE);
    close_in_on_win(&inquest, LOOK);
    for (int i = 0; i < LAST_RESORTS && is_worth_last_resort(proof, turns->len); i++) {
        if (probe(&inquest, proof->winnable, 1) == RH_VERDICT_UNKNOWN)
            break;
        close_in_on_win(&inquest, LOOK);
    }
    return *proof;
}
