#include "review/rival.h"

#define RIVAL_PURPOSE (G_GUINT64_CONSTANT(0x5e2) << 32)

const RhBot *rh_review_rival(const RhGame *game)
{
    const RhBot *const *bot = game->bots;

    while (bot[1])
        bot++;
    return *bot;
}

void rh_review_play_on(const RhSetup *setup, RhState *state, const RhState *start, RhSearch *search,
                       RhActions *line)
{
    const RhGame *game = setup->game;
    g_auto(RhActions) plan = {0};

    search->rng = rh_setup_rng(setup, RIVAL_PURPOSE);
    for (int seat; (seat = game->to_act(state)) != RH_NO_SEAT && !rh_search_stopped(search);) {
        if (start && game->evaluator->has_paid_off && game->evaluator->has_paid_off(start, state))
            return;
        rh_bot_decide(game, rh_review_rival(game), state, search, &plan);
        if (plan.len == 0)
            return;
        for (guint i = 0; i < plan.len && game->to_act(state) == seat; i++) {
            if (!rh_game_play(game, state, &plan.items[i], NULL, NULL))
                g_return_if_reached();
            rh_actions_add(line, plan.items[i]);
        }
    }
}

RhOutcome rh_review_play_rival(const RhSetup *setup, RhSearch *search)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(RhActions) line = {0};

    rh_review_play_on(setup, state, NULL, search, &line);
    return rh_game_outcome(setup->game, state);
}
