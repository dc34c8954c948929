#include "games/klondike/bots/evaluator.h"

#include "engine/language.h"
#include "games/klondike/bots/post-mortem.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/state/knowledge.h"

enum {
    VERDICT_BUDGET = 100000,
    CLINCH_BUDGET = 5000000, /* spent only where the verdict seems to change */
    WORLDS = 32,
    WORLD_BUDGET = 1500,
    SAMPLES = 100,
    SAMPLE_BUDGET = 10000,
    CLEAR_LEAD = SAMPLES / 10,
};

/* Follows a shuffle's cycle from an unseen card to the next unseen one. That rearranges the unseen
 * cards evenly, and changes little when one turns up, so the outlook does not jitter. */
static void swap_unseen(RhKlCard *cards, int count, const RhKlCard *shuffle, guint64 unseen)
{
    for (int i = 0; i < count; i++) {
        if (!(unseen & rh_kl_card_bit(cards[i])))
            continue;
        do
            cards[i] = shuffle[cards[i]];
        while (!(unseen & rh_kl_card_bit(cards[i])));
    }
}

static RhKlPosition imagine(const RhKlPosition *truth, guint64 unseen, int world)
{
    RhKlPosition position = *truth;
    RhKlCard shuffle[RH_KL_CARDS];
    RhRng rng = rh_rng_derived(world, WORLDS);

    for (int card = 0; card < RH_KL_CARDS; card++)
        shuffle[card] = card;
    rh_rng_shuffle(&rng, shuffle, RH_KL_CARDS);
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        swap_unseen(position.piles[pile].cards, position.piles[pile].down, shuffle, unseen);
    swap_unseen(position.talon, position.talon_count, shuffle, unseen);
    return position;
}

/* The true deal counts as one more world, so a game that is not lost stays above 0. */
static double chances(RhKlOracle *oracle, const RhKlState *state)
{
    const guint64 unseen = rh_kl_unseen_cards(state);
    int wins = 1;

    for (int world = 0; world < WORLDS; world++) {
        const RhKlPosition position = imagine(&state->position, unseen, world);

        wins += rh_kl_oracle_ask(oracle, &position, WORLD_BUDGET, NULL) == RH_VERDICT_WINNABLE;
    }
    return wins / (WORLDS + 1.0);
}

/* The natural way to win from a position that is known to be winnable. */
static gboolean find_better(RhKlOracle *oracle, const RhKlState *state, RhKlWay *way)
{
    g_autoptr(GArray) ways = rh_kl_ways_new();

    rh_kl_ways_find(&state->position, state->most_up, ways);
    return rh_kl_oracle_choose(oracle, &state->position, ways, CLINCH_BUDGET, way) ==
               RH_VERDICT_WINNABLE &&
           way->count > 0;
}

static double evaluate(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    const RhKlState *state = rh_kl_state(view);
    g_auto(RhKlOracle) oracle = rh_kl_oracle(search);
    RhKlWay way;

    if (rh_kl_to_act(view) == RH_NO_SEAT)
        return rh_kl_position_is_won(&state->position);

    const RhVerdict verdict =
        search->before != RH_VERDICT_UNKNOWN
            ? search->before
            : rh_kl_oracle_ask(&oracle, &state->position, VERDICT_BUDGET, NULL);

    if (verdict == RH_VERDICT_UNWINNABLE)
        return 0;
    if (best && verdict == RH_VERDICT_WINNABLE && find_better(&oracle, state, &way))
        rh_actions_add(best, rh_kl_action(way.moves[0]));
    return chances(&oracle, state);
}

/* A draw is harmless if more draws can bring the waste back to where it is. */
static gboolean is_harmless(const RhKlPosition *position, RhKlMove move)
{
    if (rh_kl_move_is_draw(move))
        return !position->passes && (position->waste_count % position->draw == 0 ||
                                     position->waste_count == position->talon_count);
    return move.to == RH_KL_FOUNDATION && rh_kl_position_is_safe(position, move.card);
}

static gboolean loses_the_game(RhKlOracle *oracle, const RhKlPosition *before,
                               const RhKlPosition *after)
{
    if (oracle->search->after != RH_VERDICT_UNKNOWN)
        return oracle->search->after == RH_VERDICT_UNWINNABLE;

    RhVerdict was = rh_kl_oracle_ask(oracle, before, VERDICT_BUDGET, NULL);

    if (was == RH_VERDICT_UNWINNABLE)
        return FALSE;

    const guint64 budget = was == RH_VERDICT_WINNABLE ? CLINCH_BUDGET : VERDICT_BUDGET;

    if (rh_kl_oracle_ask(oracle, after, budget, NULL) != RH_VERDICT_UNWINNABLE)
        return FALSE;
    if (was == RH_VERDICT_UNKNOWN)
        was = rh_kl_oracle_ask(oracle, before, CLINCH_BUDGET, NULL);
    return was == RH_VERDICT_WINNABLE;
}

/* Plays moves as far as the first that shows a card: what follows depends on that card. */
static RhKlPosition play_blind(const RhKlState *state, const RhKlMove *moves, guint count)
{
    RhKlPosition position = state->position;

    for (guint i = 0; i < count && position.waste_count <= state->talon_seen; i++) {
        if (rh_kl_position_play(&position, moves[i]))
            break;
    }
    return position;
}

typedef struct {
    int only_played;
    int only_better;
} Tally;

static Tally compare(RhKlOracle *oracle, const RhKlState *state, RhKlMove played,
                     const RhKlWay *better, RhRng *rng)
{
    Tally tally = {0};

    for (int i = 0; i < SAMPLES; i++) {
        RhKlState sample = *state;

        rh_kl_conceal((RhState *)&sample, 0);
        rh_kl_sample((RhState *)&sample, rng);

        const RhKlPosition ours = play_blind(&sample, &played, 1);
        const RhKlPosition theirs = play_blind(&sample, better->moves, better->count);
        const RhVerdict of_played = rh_kl_oracle_ask(oracle, &ours, SAMPLE_BUDGET, NULL);
        const RhVerdict of_better = of_played == RH_VERDICT_UNKNOWN
                                        ? RH_VERDICT_UNKNOWN
                                        : rh_kl_oracle_ask(oracle, &theirs, SAMPLE_BUDGET, NULL);

        if (of_better == RH_VERDICT_UNKNOWN)
            continue;
        tally.only_played += of_played == RH_VERDICT_WINNABLE && of_better != RH_VERDICT_WINNABLE;
        tally.only_better += of_played != RH_VERDICT_WINNABLE && of_better == RH_VERDICT_WINNABLE;
    }
    return tally;
}

/* The lead must be large, and three standard errors clear of chance in a sign test. */
static gboolean was_knowable(Tally tally)
{
    const int lead = tally.only_better - tally.only_played;

    return lead >= CLEAR_LEAD && lead * lead >= 9 * (tally.only_better + tally.only_played);
}

static void tell_odds(const RhKlState *state, RhJudgement *judgement)
{
    RhRemark *reason = &judgement->reason;

    reason->tone = judgement->hindsight ? RH_TONE_WARNING : RH_TONE_BAD;
    if (judgement->hindsight)
        rh_kl_remark_add(reason, _("That depended on cards that you had not seen."));
    else if (rh_kl_unseen_cards(state) != 0)
        rh_kl_remark_add(reason, _("This could be known at the time: however the unseen cards "
                                   "might lie, the other move wins far more often."));
}

static void judge_loss(RhKlOracle *oracle, const RhKlState *state, RhKlMove played, RhRng *rng,
                       RhJudgement *judgement)
{
    RhKlWay better;

    if (!find_better(oracle, state, &better))
        return;

    const Tally tally = compare(oracle, state, played, &better, rng);

    judgement->cost = chances(oracle, state);
    judgement->hindsight = rh_kl_unseen_cards(state) != 0 && !was_knowable(tally);
    rh_kl_post_mortem(oracle, state, played, &better, judgement);
    tell_odds(state, judgement);
}

static void judge(const RhState *view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement)
{
    const RhKlState *state = rh_kl_state(view);

    if (played->len == 0 || !rh_kl_check(view, &played->items[0], NULL))
        return;

    const RhKlMove move = rh_kl_action_move(&played->items[0]);
    g_auto(RhKlOracle) oracle = rh_kl_oracle(search);
    RhKlPosition after = state->position;

    rh_kl_position_play(&after, move);
    if (!is_harmless(&state->position, move) && loses_the_game(&oracle, &state->position, &after))
        judge_loss(&oracle, state, move, &search->rng, judgement);
}

static void point(const RhState *view, const RhAction *action, RhRemark *remark)
{
    rh_kl_point_at_move(remark, &rh_kl_state(view)->position, rh_kl_action_move(action));
}

static gboolean goal(const RhState *view, int seat, RhGoal *goal)
{
    *goal = (RhGoal){.needed = RH_KL_CARDS};
    for (int suit = 0; suit < RH_KL_SUITS; suit++)
        goal->reached += rh_kl_state(view)->position.foundations[suit];
    return TRUE;
}

/* A lost game costs at least one world's share, so it is never less than a mistake if it could
 * have been known. */
const RhEvaluator rh_kl_evaluator = {
    .version = 2,
    .label = N_("Winning chances"),
    .unit = N_("cards"),
    .chance = TRUE,
    .sees_all = TRUE,
    .inaccuracy = 0.01,
    .mistake = 0.02,
    .blunder = 0.5,
    .causes = rh_kl_causes,
    .proof_budget = CLINCH_BUDGET,
    .evaluate = evaluate,
    .judge = judge,
    .point = point,
    .goal = goal,
};
