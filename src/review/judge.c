#include "review/judge.h"

#include "engine/language.h"
#include "review/report.h"
#include "review/turns.h"

#include <math.h>

/* Every outlook has the same generator, so that the graph shows the play and not the sampling. */
#define OUTLOOK_PURPOSE (G_GUINT64_CONSTANT(0x5e1) << 32)
#define FIRST_TURN_PURPOSE (G_GUINT64_CONSTANT(0x5e3) << 32)

/* How many futures two lines are compared over, if the game has no judge of its own. */
enum { FUTURES = 24 };

static RhState *view_for_evaluator(const RhGame *game, const RhState *state, int seat)
{
    return rh_game_view(game, state, game->evaluator->sees_all ? RH_ALL_SEEING : seat);
}

double rh_review_evaluate(const RhSetup *setup, const RhState *state, int seat, RhSearch *search)
{
    g_autoptr(RhState) view = view_for_evaluator(setup->game, state, seat);

    if (search->before == RH_VERDICT_UNWINNABLE)
        return 0;
    search->rng = rh_setup_rng(setup, OUTLOOK_PURPOSE);
    return setup->game->evaluator->evaluate(view, seat, search, NULL);
}

/* A line that used a card which this future lacks stops there, and gets the benefit of the doubt.
 */
static double outlook_after(const RhGame *game, const RhState *future, const RhActions *line,
                            RhSearch search)
{
    const int seat = game->to_act(future);
    g_autoptr(RhState) state = rh_game_copy_state(game, future);

    rh_review_play(game, state, line, NULL);

    g_autoptr(RhState) view = view_for_evaluator(game, state, seat);

    return game->evaluator->evaluate(view, seat, &search, NULL);
}

static void explain(const RhGame *game, const RhState *view, double played_outlook,
                    RhJudgement *judgement)
{
    const RhEvaluator *evaluator = game->evaluator;
    g_autoptr(RhState) state = rh_game_copy_state(game, view);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *worse = rh_outlook_format(evaluator, played_outlook);
    g_autofree char *better =
        rh_outlook_format(evaluator, rh_cost_round(evaluator, played_outlook) +
                                         rh_cost_round(evaluator, judgement->cost));

    rh_review_play(game, state, &judgement->better, builder);

    g_auto(GStrv) texts = g_strv_builder_end(builder);
    g_autofree char *line = g_strjoinv("; ", texts);

    judgement->reason.tone = RH_TONE_BAD;
    RH_FORMAT(judgement->reason.title, "%s", _("There was a better move"));
    RH_FORMAT(judgement->instead, "%s", line);
    /* Translators: the first is what the outlook measures, such as “Expected final score”. */
    RH_FORMAT(judgement->reason.detail, _("%1$s: about %2$s that way, and %3$s as played."),
              _(evaluator->label), better, worse);
}

/* For a game that supplies only `evaluate`. The futures are drawn after the best line is chosen,
 * so whatever luck it had in being chosen is not counted. */
static void judge_by_outlook(const RhGame *game, const RhState *view, const RhActions *played,
                             RhSearch *search, RhJudgement *judgement)
{
    g_autoptr(RhState) future = rh_game_copy_state(game, view);
    const int count = game->evaluator->sees_all ? 1 : FUTURES;
    double as_played = 0, sum = 0, squares = 0;

    game->evaluator->evaluate(view, game->to_act(view), search, &judgement->better);
    if (judgement->better.len == 0 ||
        rh_review_shared_start(played, &judgement->better) == played->len)
        return;
    for (int i = 0; i < count && !rh_search_stopped(search); i++) {
        RhSearch shared = *search;

        shared.rng = rh_rng_derived(rh_rng_next(&search->rng), 0);
        memcpy(future, view, game->state_size);
        if (!game->evaluator->sees_all)
            game->sample(future, &search->rng);

        const double own = outlook_after(game, future, played, shared);
        const double gap = outlook_after(game, future, &judgement->better, shared) - own;

        as_played += own;
        sum += gap;
        squares += gap * gap;
    }
    judgement->cost = fmax(0, sum / count);
    if (count > 1)
        judgement->noise = sqrt(fmax(0, squares - sum * sum / count) / (count - 1) / count);
    explain(game, future, as_played / count, judgement);
}

void rh_review_judge(const RhSetup *setup, const RhState *start, guint number,
                     const RhActions *played, RhSearch *search, RhJudgement *judgement)
{
    const RhGame *game = setup->game;
    g_autoptr(RhState) view = view_for_evaluator(game, start, game->to_act(start));
    g_autoptr(RhState) state = rh_game_copy_state(game, start);
    RhActions *better = &judgement->better;

    search->rng = rh_setup_rng(setup, FIRST_TURN_PURPOSE + number);
    if (game->evaluator->judge)
        game->evaluator->judge(view, played, search, judgement);
    else
        judge_by_outlook(game, view, played, search, judgement);
    better->len = rh_review_play(game, state, better, NULL);
    if (better->len == 0 || rh_review_shared_start(played, better) == played->len)
        judgement->cost = 0;
}

void rh_review_judge_giving_up(const RhSetup *setup, const RhState *end, RhSearch *search,
                               RhJudgement *judgement)
{
    const RhGame *game = setup->game;
    const int seat = game->to_act(end);
    g_autoptr(RhState) state = rh_game_copy_state(game, end);
    RhActions *win = &judgement->better;
    RhSearch solving = *search;

    solving.budget = game->evaluator->proof_budget;
    if (solving.budget == 0)
        rh_review_play_on(setup, state, NULL, search, win);
    else if (game->solver->solve(end, &solving, win) == RH_VERDICT_WINNABLE)
        rh_review_play(game, state, win, NULL);

    const RhOutcome outcome = rh_game_outcome(game, state);

    if (!(outcome.winners >> seat & 1))
        return;
    judgement->cost = game->evaluator->chance
                          ? rh_review_evaluate(setup, end, seat, search)
                          : outcome.scores[seat] - rh_game_outcome(game, end).scores[seat];
    judgement->cause = &rh_cause_gave_up;
    judgement->reason.tone = RH_TONE_BAD;
    RH_FORMAT(judgement->reason.title, "%s", _("The game was given up while it could be won"));
    RH_FORMAT(judgement->reason.detail, "%s",
              solving.budget ? _("The solver has a win from this very position.")
                             : _("The strongest bot took over here, and won."));
    RH_FORMAT(judgement->instead,
              ngettext("Play on, for a win in %u move", "Play on, for a win in %u moves", win->len),
              win->len);
    win->len = 1;
}
