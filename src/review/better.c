#include "review/better.h"

#include "engine/language.h"
#include "review/turns.h"

static gboolean add_win(const RhGame *game, const RhState *state, RhSearch *search,
                        RhActions *actions)
{
    g_auto(RhActions) win = {0};

    search->budget = game->evaluator->proof_budget;
    if (game->solver->solve(state, search, &win) != RH_VERDICT_WINNABLE)
        return FALSE;
    rh_actions_extend(actions, &win);
    return TRUE;
}

void rh_review_play_better(const RhReviewReport *report, const RhFinding *finding, RhSearch *search,
                           RhActions *actions)
{
    const RhSetup *setup = report->line->setup;
    const RhGame *game = setup->game;
    g_autoptr(RhState) start = rh_line_state_at(report->line, finding->first_event);
    g_autoptr(RhState) state = rh_game_copy_state(game, start);

    if (finding->veiled || !report->may_play_on) {
        rh_actions_extend(actions, &finding->better);
        return;
    }
    /* The win that made giving up a finding is found again from the same place. */
    if (!finding->gave_up) {
        rh_actions_extend(actions, &finding->better);
        rh_review_play(game, state, actions, NULL);
    }
    if (!game->evaluator->proof_budget) {
        rh_review_play_on(setup, state, finding->gave_up ? NULL : start, search, actions);
    } else if (game->to_act(state) != RH_NO_SEAT && !add_win(game, state, search, actions)) {
        /* A search can miss from the middle of a win what it found from the start. */
        actions->len = 0;
        add_win(game, start, search, actions);
    }
}

char *rh_review_describe_pay_off(const RhLine *line, int seat)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) end = rh_line_state_at(line, line->events->len);
    g_autoptr(RhState) view = rh_game_view(game, end, seat);
    g_autofree char *moment = rh_game_moment(game, view);
    const RhOutcome outcome = rh_game_outcome(game, view);

    if (outcome.winners >> seat & 1)
        return g_strdup(_("This line goes on to a win."));
    if (outcome.over)
        return g_strdup(_("This line goes on to the end of the game."));
    /* Translators: %s is a moment of the game, such as “Day 2 · Stage 5”. */
    return g_strdup_printf(_("This line goes on to %s."), moment);
}
